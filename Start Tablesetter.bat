@echo off
rem Double-click this on Windows to open Tablesetter in your browser.
title Tablesetter
if not exist "%~dp0run.py" goto packed

rem Windows has a "python" that only points to its shop, so each one is tried out.
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul
if %errorlevel%==0 goto run
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul
if %errorlevel%==0 goto run

echo Tablesetter needs Python 3.11 or later, and this computer does not have it.
echo.
echo 1. Get it, free, from https://www.python.org/downloads/
echo 2. Install it. If it offers "Add python.exe to PATH", tick that.
echo 3. Double-click this file again.
goto stay

:packed
echo This file needs the rest of its folder. If it is inside a ZIP file, right-click
echo that, choose "Extract All", and double-click this file in the new folder.
goto stay

:run
echo Starting Tablesetter. The first time needs the internet, and takes a minute.
echo Keep this window open while you use it.
%PYTHON% "%~dp0run.py" web %*
if %errorlevel%==0 exit /b 0
echo.
echo Tablesetter has stopped. The lines above say why.

:stay
echo.
pause
exit /b 1
