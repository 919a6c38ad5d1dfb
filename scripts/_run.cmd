@echo off
rem Hands its arguments to _run.py, under a recent Python.
setlocal
set "found="
for %%p in (py python python3) do if not defined found call :try %%p
if defined found goto run
echo Spades Scorekeeper needs Python 3.11 or newer: https://www.python.org/downloads/
exit /b 1

:run
%found% "%~dp0_run.py" %*
exit /b %errorlevel%

:try
call %1 -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if "%errorlevel%"=="0" set "found=%1"
exit /b
