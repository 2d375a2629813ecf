// This process: who runs it, and its limits.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace mazechase::os {

// Before anything else. Windows then has fine timers, and prints UTF-8 to the console that the program was started
// from.
void prepare_process();

// Those after the program's name. These and the environment are in UTF-8.
std::vector<std::string> arguments(int argc, char** argv);
std::map<std::string, std::string> environment();

// To standard error. A program that was started without one shows it in a box.
void report_failure(const std::string& message);

// The name that the person logged in with, or nothing.
std::string user_name();
// Empty where users have no numbers.
std::string user_id();
// Where that person expects to find downloads. Empty if there is no such folder.
std::filesystem::path downloads_folder();

// A write to a closed pipe, or past a limit on file size, then fails like any other write, and does not end the
// process.
void survive_failed_writes();

// Closing the terminal, or logging off, then stops the program in good order, as SIGTERM does. Under nohup it still
// goes on.
void take_hangup_for_termination();

// The calling thread then runs only in the time that the others leave.
void give_way_to_other_threads();

// Raises the limit on open sockets as far as the system allows.
void allow_many_sockets();
// How many files and sockets may be open at once, together.
int descriptor_limit();

}  // namespace mazechase::os
