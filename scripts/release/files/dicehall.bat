@"%~dp0python\python.exe" -m door %*
