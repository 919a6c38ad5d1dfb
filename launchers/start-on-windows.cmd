@echo off
rem Double-click this to start Spades Scorekeeper. Close its window to stop.
title Spades Scorekeeper
call "%~dp0..\scripts\start.cmd"
if errorlevel 1 pause
