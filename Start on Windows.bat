@echo off
rem Double-click this to start Cosmopolis. Close its window to stop it.
cd /d "%~dp0"
for %%P in (py python) do (
  %%P -c "" >nul 2>&1 && (
    %%P run.py serve --lan --open %* || pause
    exit /b
  )
)
echo Cosmopolis needs Python. Get it from https://www.python.org/downloads/ and then start this again.
pause
exit /b 1
