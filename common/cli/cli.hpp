// What every program's command line has in common.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>

#include "common/link/datagram.hpp"
#include "common/protocol/messages.hpp"

namespace mazechase::cli {

inline constexpr int kExitFailure = 1;
inline constexpr int kExitUsage = 2;

using Body = std::function<int()>;

// `define` declares the options and returns what to do once they are parsed. Wrong usage exits with 2, and any other
// exception is printed and exits with 1. The body may throw a CLI::ParseError as well.
int run(const std::string& name, const std::string& purpose, const std::string& examples, int argc, char** argv,
        const std::function<Body(CLI::App&)>& define);

// CLI11 takes 020000 for octal. run() does this for every whole-number option.
void read_numbers_as_decimal(CLI::App& app);
std::string without_leading_zeros(std::string number);

// The required ADDRESS, checked for its form.
CLI::Option* add_address(CLI::App& app, std::string& address);
// A check for a secret that is to lock something. An empty one is most often a variable that was not set.
std::string says_something(const std::string& secret);

CLI::Option* add_password_option(CLI::App& app, std::string& password);
void add_public_url_option(CLI::App& app, std::string& url);
CLI::Option* add_transport_option(CLI::App& app, std::optional<wire::Transport>& transport);

// For a command that prints a file. Some shells change the encoding of what is redirected.
CLI::Option* add_output_option(CLI::App& app, std::string& path);
// To that path, or else to standard output. It replaces only a file that begins with `magic`. Throws InputError.
void print_file(const std::string& path, std::string_view text, std::string_view magic, std::string_view kind);

// Each takes only the built-in names, in any letter case.
CLI::Option* add_rules_option(CLI::App& app, std::string& rules);
CLI::Option* add_mode_option(CLI::App& app, std::string& mode);
// --teams, --twist and --rule. The last two may be repeated, or take a list with commas.
void add_house_options(CLI::App& app, wire::RoomSettings& settings);
void add_cup_option(CLI::App& app, wire::RoomSettings& settings);
// Once all are parsed: refuses teams or a twist that the mode has no use for.
void check_house_options(const wire::RoomSettings& settings);

CLI::Option* add_strength_option(CLI::App& app, const std::string& flag, std::string& strength);

}  // namespace mazechase::cli
