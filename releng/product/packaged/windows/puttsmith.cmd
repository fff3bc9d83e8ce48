@"%~dp0puttsmith.com" %*
