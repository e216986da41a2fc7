@echo off
rem Installs Dice Hall in this folder, and prints the entry for a board's menu.
setlocal DisableDelayedExpansion
cd /d "%~dp0"
set "host=%~1"
rem Started by a double click, it must ask, and keep its window open at the end.
if "%~1"=="" set /p "host=Your board's software (MANUAL.TXT lists them), such as synchronet: "
if not defined host goto failed

set "python=python\python.exe"
if exist %python% goto setup

set "python=venv\Scripts\python.exe"
if exist venv\Scripts\pip.exe goto install
set "found=py -3"
%found% -c "import tomllib" >nul 2>&1 || set "found=python"
%found% -c "import sys, tomllib; sys.exit(sys.maxsize.bit_length() != 63)" >nul 2>&1
if errorlevel 1 goto no_python
%found% -m venv venv
if errorlevel 1 goto failed

:install
echo Installing Dice Hall and the libraries that it needs...
%python% -m pip install --quiet --constraint VERSIONS.TXT dicehall-@VERSION@-py3-none-any.whl
if errorlevel 1 goto failed

:setup
rem A config file that exists says where the data is.
set "data=--data data"
if exist config.toml set "data="
%python% -P -m door sysop setup "%host%" --config config.toml %data%
if errorlevel 1 goto failed
if "%~1"=="" pause
exit /b 0

:no_python
echo Dice Hall needs a 64-bit Python 3.11 or later, or its Windows download that has one. 1>&2
:failed
if "%~1"=="" pause
exit /b 2
