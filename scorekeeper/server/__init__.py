"""The web server: uvicorn's event loop takes whole requests in, and threads run Flask on them."""
