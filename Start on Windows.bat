@echo off
rem Double-click this to start Cosmopolis. Close its window to stop it.
rem cmd cannot enter a network folder, so this stays out of its own, and clears cmd's complaint about that.
cls
rem The Microsoft Store's Python would put this folder somewhere deep if it made it itself. See run.py.
md "%LOCALAPPDATA%\cosmopolis-setup" 2>nul
set "python=py"
py -c "" >nul 2>&1
if %errorlevel% equ 0 goto start
set "python=python"
python -c "" >nul 2>&1
if %errorlevel% equ 0 goto start
echo Cosmopolis needs Python. Get it from https://www.python.org/downloads/ and then start this again.
goto failed

:start
%python% "%~dp0run.py" serve --lan --open %*
if %errorlevel% equ 0 exit /b 0

:failed
pause
exit /b 1
