@echo off
rem `./play` for Windows: set up whatever is missing, then run `doorkick serve` with these arguments.
setlocal
set "PYTHON="
for %%p in (py python python3) do if not defined PYTHON call :try %%p
if not defined PYTHON goto missing
call %PYTHON% "%~dp0scripts\play.py" %*
if not errorlevel 1 exit /b 0
goto failed

:try
rem Windows has a `python` that only points to its store, so each one is asked.
call %1 -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if "%errorlevel%"=="0" set "PYTHON=%1"
exit /b 0

:missing
echo Doorkick needs Python 3.11 or newer. Install it from python.org, and start this again. 1>&2

:failed
rem After a double click the window would close before anyone could read why.
pause
exit /b 1
