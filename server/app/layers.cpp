#include "server/app/layers.hpp"

#include <set>

#include <fmt/format.h>
#include <toml++/toml.h>

#include <CLI/CLI.hpp>
#include <utility>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/maze/built_in.hpp"
#include "common/os/files.hpp"
#include "common/protocol/messages.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

constexpr std::size_t kMaxConfigBytes = std::size_t{64} * 1024;

// Each pair gives one secret, so the higher layer's choice between them stands.
const std::map<std::string, std::string> kTwins{{"password", "password-file"},
                                                {"password-file", "password"},
                                                {"admin-token", "admin-token-file"},
                                                {"admin-token-file", "admin-token"}};
const std::set<std::string> kLists{"trusted-proxies", "public-rooms", "twist", "rule"};
const std::set<std::string> kPaths{"config", "data-dir", "password-file", "admin-token-file", "key-file"};

bool is_setting(const CLI::Option* option) { return option->get_configurable() && !option->get_lnames().empty(); }

// The names of the settings that no higher layer has given.
std::set<std::string> still_open(CLI::App& app) {
  const auto is_given = [&](const std::string& name) { return app.get_option("--" + name)->count() > 0; };
  std::set<std::string> names;
  for (const CLI::Option* option : std::as_const(app).get_options(is_setting)) {
    const std::string& name = option->get_lnames().front();
    if (!is_given(name) && !(kTwins.contains(name) && is_given(kTwins.at(name)))) names.insert(name);
  }
  return names;
}

void give(CLI::App& app, const std::string& name, const std::string& value, const std::string& source) try {
  CLI::Option& option = *app.get_option("--" + name);
  option.clear();
  option.add_result(value);
  option.run_callback();
} catch (const CLI::ParseError& error) {
  throw CLI::ValidationError(source, error.what());
}

// No shell has seen a value from a file or from a service manager.
std::string with_home(const std::string& path, const Environment& environment) {
  return path.starts_with("~/") && environment.contains("HOME") ? environment.at("HOME") + path.substr(1) : path;
}

std::vector<std::string> apply_environment(CLI::App& app, const Environment& environment) {
  const std::set<std::string> open = still_open(app);
  std::vector<std::string> unknown;
  for (const auto& [variable, raw] : own_variables(environment)) {
    std::string name = text::lower_case(variable.substr(kVariablePrefix.size()));
    ranges::replace(name, '_', '-');
    const CLI::Option* const option = app.get_option_no_throw("--" + name);
    if (option == nullptr || !is_setting(option)) {
      if (is_like_a_password(variable) && !raw.empty())
        throw CLI::ValidationError(
            variable, "this is no setting. To lock the server, set MAZECHASE_PASSWORD or MAZECHASE_PASSWORD_FILE");
      unknown.push_back(variable);
    } else if (open.contains(name)) {
      const auto value = value_meant(variable, raw, kTwins.contains(name) ? Secrecy::secret : Secrecy::plain);
      if (value)
        give(app, name, kPaths.contains(name) || name == "maze" ? with_home(*value, environment) : *value, variable);
    }
  }
  return unknown;
}

// Hosting platforms say this way where their proxy will call.
void apply_platforms_port(CLI::App& app, const Environment& environment) {
  if (!environment.contains("PORT") || !still_open(app).contains("http-port")) return;
  if (const auto port = value_meant("PORT", environment.at("PORT"), Secrecy::plain))
    give(app, "http-port", *port, "PORT");
}

std::optional<std::string> as_text(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  return std::nullopt;
}

std::optional<std::string> as_list(const toml::node& node) {
  if (!node.is_array()) return as_text(node);
  std::string list;
  for (const toml::node& item : *node.as_array()) {
    if (!item.is_string()) return std::nullopt;
    list += item.as_string()->get() + ',';
  }
  return list;
}

toml::table parse_file(const std::filesystem::path& path) try {
  return toml::parse(os::read_text(path, kMaxConfigBytes));
} catch (const InputError& error) {
  throw CLI::ValidationError("--config", error.what());
} catch (const toml::parse_error& error) {
  // Up to the first quotation only: what follows it is a piece of the line, which may be a password.
  const std::string_view cause = error.description().substr(0, error.description().find(", saw '"));
  throw CLI::ValidationError(
      fmt::format("{}:{}:{}", path.string(), error.source().begin.line, error.source().begin.column),
      fmt::format("{} (text goes in quotes: a setting is written key = \"text\" or key = 12, and text with a \\ in it "
                  "'like\\this')",
                  cause));
}

void apply_file(CLI::App& app, const std::filesystem::path& path, const Environment& environment) {
  const std::set<std::string> open = still_open(app);
  std::set<std::string> seen;
  for (const auto& [spelled, node] : parse_file(path)) {
    const std::string place = fmt::format("{}:{}", path.string(), node.source().begin.line);
    std::string key = text::lower_case(spelled.str());
    ranges::replace(key, '_', '-');
    const CLI::Option* const option = app.get_option_no_throw("--" + key);
    if (option == nullptr || !is_setting(option) || key == "config") {
      throw CLI::ValidationError(
          place, fmt::format("the key '{}' is unknown; the keys are the flags of --help, with no [section]",
                             text::clean_name(spelled.str())));
    }
    if (!seen.insert(key).second) throw CLI::ValidationError(place, key + " is given twice");
    if (key == "password" && node.is_boolean())
      throw CLI::ValidationError(
          place, "password is the secret itself, in quotes, and not a switch; to have none, remove the line");
    auto value = kLists.contains(key) ? as_list(node) : as_text(node);
    if (!value) throw CLI::ValidationError(place, key + " must be text in quotes, a whole number, or true or false");
    if (!open.contains(key)) continue;
    if (value->empty() && kTwins.contains(key))
      throw CLI::ValidationError(place, key + " is set, but empty; to have none, remove the line");
    if (value->empty()) continue;
    const bool names_a_file = key == "maze" && *value != maze::kDefaultMaze && *value != maze::kTodaysMaze &&
                              !maze::is_built_in_course(text::lower_case(*value));
    if (names_a_file || kPaths.contains(key)) {
      if (value->find_first_of("\b\t\n\f\r") != std::string::npos)
        throw CLI::ValidationError(place, key + " has a \\ that was read as an escape; put the path in single quotes");
      value = (path.parent_path() / with_home(*value, environment)).string();
    }
    give(app, key, *value, place);
  }
}

}  // namespace

std::vector<std::string> apply_environment_and_file(CLI::App& app, const Environment& environment) {
  std::vector<std::string> unknown = apply_environment(app, environment);
  apply_platforms_port(app, environment);
  const CLI::Option* const config = app.get_option("--config");
  if (config->count() > 0) apply_file(app, config->as<std::string>(), environment);
  return unknown;
}

}  // namespace mazechase::server
