/* Finds Java and hands over to the product's launcher. It is built twice: as Puttsmith.exe, which
 * opens no console, and with CONSOLE defined as puttsmith.com, which a prompt finds first. */
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST = 32768, WRONG_CALL = 2 };

#ifdef CONSOLE
static const BOOL console = TRUE;
#else
static const BOOL console = FALSE;
#endif

/* MinGW then expands wildcards, as a shell does elsewhere. */
int _dowildcard = -1;

static wchar_t home[LONGEST], java[LONGEST], launcher[LONGEST], text[LONGEST];

static _Noreturn void fail(const wchar_t *message) {
  if (console) {
    fwprintf(stderr, L"puttsmith: %ls\n", message);
  } else {
    MessageBoxW(NULL, message, L"Puttsmith", MB_ICONERROR);
  }
  exit(WRONG_CALL);
}

static BOOL exists(const wchar_t *file) {
  return GetFileAttributesW(file) != INVALID_FILE_ATTRIBUTES;
}

/* Runs Java to its end, and gives its exit status. */
static DWORD run_java(const wchar_t *options, BOOL shown) {
  static wchar_t line[LONGEST];
  swprintf(line, LONGEST, L"\"%ls\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC %ls -jar \"%ls\"",
           java, options, launcher);
  STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
  if (shown) {
    startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  }
  PROCESS_INFORMATION process;
  DWORD status = WRONG_CALL;
  if (CreateProcessW(java, line, NULL, NULL, shown, shown && GetConsoleCP() ? 0 : CREATE_NO_WINDOW,
                     NULL, NULL, &startup, &process)) {
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
  }
  return status;
}

static void find_product(void) {
  GetModuleFileNameW(NULL, home, LONGEST);
  *wcsrchr(home, L'\\') = 0;
  SetEnvironmentVariableW(L"PUTTSMITH_HOME", home);
  swprintf(text, LONGEST, L"%ls\\product", home);
  SetEnvironmentVariableW(L"PUTTSMITH_PRODUCT", text);
  swprintf(text, LONGEST, L"%ls\\product\\plugins\\dev.puttsmith.launcher_*.jar", home);
  WIN32_FIND_DATAW found;
  if (FindFirstFileW(text, &found) == INVALID_HANDLE_VALUE) {
    fail(L"The folder 'product' is not beside this program. Unpack the whole archive first");
  }
  swprintf(launcher, LONGEST, L"%ls\\product\\plugins\\%ls", home, found.cFileName);
}

static void find_java(void) {
  swprintf(java, LONGEST, L"%ls\\runtime\\bin\\java.exe", home);
  if (exists(java)) {
    return;
  }
  if (GetEnvironmentVariableW(L"JAVA_HOME", text, LONGEST)) {
    swprintf(java, LONGEST, L"%ls\\bin\\java.exe", text);
  } else if (GetEnvironmentVariableW(L"PATH", text, LONGEST)) {
    SearchPathW(text, L"java.exe", NULL, LONGEST, java, NULL);
  }
  /* An old Java cannot even load the launcher. */
  if (run_java(L"--dry-run", FALSE) != 0) {
    fail(L"Java 17 or newer is needed, on the PATH or in JAVA_HOME");
  }
}

/* Java's own arguments lose every letter that the system's code page lacks. */
static void list_arguments(int count, wchar_t **arguments) {
  size_t length = 0;
  for (int i = 1; i < count; i++) {
    if (length + wcslen(arguments[i]) + 2 > LONGEST) {
      fail(L"There are too many arguments; name a folder in place of its files");
    }
    length += swprintf(text + length, LONGEST - length, L"%ls\n", arguments[i]);
  }
  SetEnvironmentVariableW(L"PUTTSMITH_ARGUMENTS", length ? text : NULL);
}

/* Java gets Ctrl+C too, and this program ends when it has. */
static BOOL WINAPI outlast(DWORD signal) { return signal == CTRL_C_EVENT; }

static void limit(HANDLE job, DWORD flags) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags = flags};
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

int wmain(int count, wchar_t **arguments) {
  find_product();
  find_java();
  list_arguments(count, arguments);

  HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  BOOL terminal = console && GetConsoleMode(errors, &mode) &&
                  SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  SetConsoleCtrlHandler(outlast, TRUE);
  /* Whoever ends this process ends Java too; but a browser that Java opened outlives a normal end.
   */
  HANDLE job = CreateJobObjectW(NULL, NULL);
  limit(job, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
  AssignProcessToJobObject(job, GetCurrentProcess());

  swprintf(text, LONGEST,
           L"-Xlog:disable -Dputtsmith.terminal=%ls \"-Dputtsmith.start=%ls\\start\"",
           terminal ? L"true" : L"false", home);
  DWORD status = run_java(text, console);

  limit(job, 0);
  SetConsoleOutputCP(code_page);
  if (terminal) {
    SetConsoleMode(errors, mode);
  }
  if (status != 0 && !console) {
    fail(
        L"Puttsmith has stopped on a failure. Its log is %LOCALAPPDATA%\\puttsmith\\workbench.log");
  }
  return (int)status;
}
