@echo off
rem Hands its arguments to _run.py, under a recent Python.
setlocal
set "found="
for %%p in (py python python3) do if not defined found (
  call %%p -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
  if not errorlevel 1 set "found=%%p"
)
if not defined found (
  echo Spades Scorekeeper needs Python 3.11 or newer: https://www.python.org/downloads/
  exit /b 1
)
%found% "%~dp0_run.py" %*
exit /b %errorlevel%
