@rem What `scripts/test` runs on Windows.
@"%~dp0_run.cmd" test %*
