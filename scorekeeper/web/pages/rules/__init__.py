"""The Rules tab: presets, saved rules, "How we play", a game's rules, and learning."""
