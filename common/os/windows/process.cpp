#include "common/os/process.hpp"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <shlobj.h>
#include <timeapi.h>

#include <climits>
#include <csignal>
#include <cstdio>
#include <thread>

namespace mazechase::os {
namespace {

bool has_somewhere_to_print = true;

std::string to_utf8(const std::wstring& text) { return std::filesystem::path(text).string(); }

// The game has no console of its own, and printing to a stream that leads nowhere would fail.
void connect_output(DWORD standard_handle, std::FILE* stream) {
  if (GetFileType(GetStdHandle(standard_handle)) != FILE_TYPE_UNKNOWN && _fileno(stream) >= 0) {
    _setmode(_fileno(stream), O_BINARY);  // what is piped to a file then has the same bytes everywhere
    return;
  }
  has_somewhere_to_print = GetConsoleWindow() != nullptr || AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  std::freopen(has_somewhere_to_print ? "CONOUT$" : "NUL", "w", stream);
}

// A wait otherwise ends on a multiple of 15.6 ms. Windows 11 ignores the request of a program whose window is hidden,
// unless it is told not to save power that way.
void ask_for_fine_timers() {
  constexpr ULONG kIgnoreTimerResolution = 4;
  timeBeginPeriod(1);
  PROCESS_POWER_THROTTLING_STATE never{.Version = PROCESS_POWER_THROTTLING_CURRENT_VERSION,
                                       .ControlMask = kIgnoreTimerResolution};
  SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &never, sizeof never);
}

// Ctrl+C becomes SIGINT without help.
BOOL WINAPI terminate_in_good_order(DWORD event) {
  if (event == CTRL_C_EVENT) return FALSE;
  std::raise(SIGTERM);
  // Windows ends the process as soon as this returns, or else after five seconds. Leaving main() ends it sooner.
  if (event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM is_certain, LPARAM reason) {
  if (message == WM_ENDSESSION && is_certain != 0) terminate_in_good_order(CTRL_SHUTDOWN_EVENT);
  return DefWindowProcW(window, message, is_certain, reason);
}

// A program that loads user32 hears of a logoff or a shutdown only through a window. This one is never shown.
void await_the_end_of_the_session() {
  const WNDCLASSW kind{
      .lpfnWndProc = on_message, .hInstance = GetModuleHandleW(nullptr), .lpszClassName = L"mazechase"};
  RegisterClassW(&kind);
  CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance, nullptr);
  for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

}  // namespace

void prepare_process() {
  connect_output(STD_OUTPUT_HANDLE, stdout);
  connect_output(STD_ERROR_HANDLE, stderr);
  SetConsoleOutputCP(CP_UTF8);
  ask_for_fine_timers();
}

std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(to_utf8(wide[i]));
  LocalFree(static_cast<void*>(wide));
  return words;
}

std::map<std::string, std::string> environment() {
  std::map<std::string, std::string> variables;
  wchar_t* const block = GetEnvironmentStringsW();
  for (const wchar_t* next = block; *next != L'\0'; next += std::wcslen(next) + 1) {
    const std::string entry = to_utf8(next);
    const std::size_t equals = entry.find('=');
    if (equals != std::string::npos) variables.emplace(entry.substr(0, equals), entry.substr(equals + 1));
  }
  FreeEnvironmentStringsW(block);
  return variables;
}

void report_failure(const std::string& message) {
  std::fputs((message + '\n').c_str(), stderr);
  if (!has_somewhere_to_print) MessageBoxW(nullptr, std::filesystem::path(message).c_str(), L"mazechase", MB_ICONERROR);
}

std::string user_name() { return environment()["USERNAME"]; }

std::string user_id() { return {}; }

std::filesystem::path downloads_folder() {
  wchar_t* found = nullptr;
  std::filesystem::path folder = SUCCEEDED(SHGetKnownFolderPath(FOLDERID_Downloads, 0, nullptr, &found)) ? found : L"";
  CoTaskMemFree(found);
  return folder;
}

void give_way_to_other_threads() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST); }

void take_hangup_for_termination() {
  SetConsoleCtrlHandler(terminate_in_good_order, TRUE);
  std::thread(await_the_end_of_the_session).detach();
}

// Windows has neither those signals nor that limit.
void survive_failed_writes() {}
void allow_many_sockets() {}

// Sockets take none of the C library's descriptors here.
int descriptor_limit() { return INT_MAX; }

}  // namespace mazechase::os
