@echo off
rem Starts Puttsmith: the workbench for no argument or for one path, and otherwise a command.
setlocal
set "home=%~dp0."
set "cache=%LOCALAPPDATA%\puttsmith"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "options=-Dguice_bytecode_gen_option=DISABLED -Dguice_include_stack_traces=OFF"

"%java%" -version >nul 2>&1 || goto nojava
if "%~1"=="" goto workbench
if "%~2"=="" if exist "%~1" goto workbench

"%java%" %options% "-Dputtsmith.cache=%cache%" -cp "%home%\product\plugins\*" dev.puttsmith.cli.Main %*
exit /b %errorlevel%

:workbench
for %%j in ("%home%\product\plugins\org.eclipse.equinox.launcher_*.jar") do set "launcher=%%~fj"
for %%j in ("%home%\product\plugins\dev.puttsmith.workbench_*.jar") do set "build=%%~nj"
set "options=%options% -XX:GCTimeRatio=1 -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=25 -XX:G1PeriodicGCInterval=60000"
"%java%" %options% "-Dputtsmith.home=%home%" "-Dputtsmith.open=%~f1" "-Dosgi.logfile=%cache%\workbench.log" ^
  "-Dlog4j.configuration=file:%home%\start\log4j.properties" -jar "%launcher%" ^
  -configuration "%cache%\equinox\%build%" -data @none
exit /b %errorlevel%

:nojava
echo puttsmith: Java 17 or newer is needed, on the PATH or in JAVA_HOME 1>&2
exit /b 2
