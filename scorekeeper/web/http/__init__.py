"""What every request passes through: the gate, security, limits, errors and assets."""
