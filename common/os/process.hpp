// This process: who runs it, and its limits.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace mazechase::os {

std::map<std::string, std::string> environment();

// The name that the person logged in with, or nothing.
std::string user_name();
std::string user_id();
// Where that person expects to find downloads. Empty if there is no such folder.
std::filesystem::path downloads_folder();

// A write to a closed pipe, or past a limit on file size, then fails like any other write, and does not end the
// process.
void survive_failed_writes();

// Closing the terminal then stops the program in good order, as SIGTERM does. Under nohup it still goes on.
void take_hangup_for_termination();

// The calling thread then runs only in the time that the others leave.
void give_way_to_other_threads();

// Raises the limit on open sockets as far as the system allows.
void allow_many_sockets();

}  // namespace mazechase::os
