@rem What `scripts/start` runs on Windows.
@"%~dp0_run.cmd" start %*
