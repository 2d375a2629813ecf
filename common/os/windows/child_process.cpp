#include "common/os/child_process.hpp"

#include <windows.h>

#include <fmt/format.h>

#include <array>

#include "common/base/ensure.hpp"
#include "common/base/input_error.hpp"
#include "common/os/process.hpp"
#include "common/text/text.hpp"

namespace mazechase::os {
namespace {

using OwnedHandle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

std::filesystem::path own_folder() {
  std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return std::filesystem::path(path).parent_path();
}

std::wstring command_line(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
  std::string line = '"' + program.string() + '"';
  for (const std::string& argument : arguments) {
    ensure(argument.find('"') == std::string::npos && !argument.ends_with('\\'), "an argument needs no escapes");
    line += " \"" + argument + '"';
  }
  return std::filesystem::path(line).wstring();
}

// Windows closes the job's handle when this process ends, and that ends whatever is in it.
OwnedHandle job_that_ends_with_us() {
  OwnedHandle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

}  // namespace

std::filesystem::path find_program(const std::string& name) {
  std::vector<std::string> folders{own_folder().string()};
  for (const auto& [variable, value] : environment()) {
    if (text::lower_case(variable) == "path") std::ranges::copy(text::split(value, ";\""), std::back_inserter(folders));
  }
  for (const std::string& folder : folders) {
    std::filesystem::path file = std::filesystem::path(folder) / (name + ".exe");
    if (std::error_code ignored; file.is_absolute() && std::filesystem::is_regular_file(file, ignored)) return file;
  }
  return {};
}

struct ChildProcess::Parts {
  OwnedHandle job = job_that_ends_with_us();
  OwnedHandle output;
};

ChildProcess::ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments)
    : parts_(std::make_unique<Parts>()) {
  const auto check = [&](BOOL succeeded) {
    if (succeeded != 0) return;
    const std::string cause = std::system_category().message(static_cast<int>(GetLastError()));
    throw InputError(msg("{program} cannot be started: {cause}", program.string(), cause));
  };
  SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
  HANDLE ours = nullptr;
  HANDLE theirs = nullptr;
  check(CreatePipe(&ours, &theirs, &inherited, 0));
  parts_->output.reset(ours);
  const OwnedHandle lent(theirs);

  // It inherits only the pipe, or it would hold this program's ports.
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> storage(size);
  STARTUPINFOEXW start{
      .StartupInfo = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = theirs, .hStdError = theirs},
      .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data())};
  check(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size));
  const std::unique_ptr<std::remove_pointer_t<LPPROC_THREAD_ATTRIBUTE_LIST>, decltype(&DeleteProcThreadAttributeList)>
      attributes(start.lpAttributeList, DeleteProcThreadAttributeList);
  check(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, static_cast<void*>(&theirs),
                                  sizeof theirs, nullptr, nullptr));

  std::wstring line = command_line(program, arguments);
  PROCESS_INFORMATION made{};
  check(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                       &start.StartupInfo, &made));
  const OwnedHandle process(made.hProcess);
  const OwnedHandle thread(made.hThread);
  const BOOL is_in_the_job = AssignProcessToJobObject(parts_->job.get(), process.get());
  if (is_in_the_job == 0) TerminateProcess(process.get(), 1);
  check(is_in_the_job);
  ResumeThread(thread.get());
}

ChildProcess::~ChildProcess() = default;

std::optional<std::string> ChildProcess::read() {
  DWORD size = 0;
  if (PeekNamedPipe(parts_->output.get(), nullptr, 0, nullptr, &size, nullptr) == 0) return std::nullopt;
  std::string bytes(size, '\0');
  if (size > 0) ReadFile(parts_->output.get(), bytes.data(), size, &size, nullptr);
  bytes.resize(size);
  return bytes;
}

}  // namespace mazechase::os
