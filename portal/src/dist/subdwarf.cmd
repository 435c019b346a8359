@echo off
rem Runs Subdwarf on Windows. Java 21 or newer must be on the PATH.
java --enable-native-access=ALL-UNNAMED %JAVA_OPTS% -cp "%~dp0lib\*" org.subdwarf.portal.cli.Main %*
