#include "server/app/layers.hpp"

#include <set>

#include <fmt/format.h>
#include <toml++/toml.h>

#include <CLI/CLI.hpp>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/maze/built_in.hpp"
#include "common/os/files.hpp"
#include "common/protocol/messages.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

constexpr std::string_view kPrefix = "MAZECHASE_";
constexpr std::size_t kMaxConfigBytes = std::size_t{64} * 1024;

bool is_setting(const CLI::Option* option) { return option->get_configurable() && !option->get_lnames().empty(); }

void give(CLI::Option& option, const std::string& value, const std::string& source) try {
  if (option.count() > 0) return;
  option.add_result(value);
  option.run_callback();
} catch (const CLI::ParseError& error) {
  throw CLI::ValidationError(source, error.what());
}

std::string variable_of(const CLI::Option& option) {
  std::string name = std::string(kPrefix) + option.get_lnames().front();
  ranges::transform(name, name.begin(),
                    [](char letter) { return letter == '-' ? '_' : static_cast<char>(std::toupper(letter)); });
  return name;
}

std::vector<std::string> apply_environment(CLI::App& app, Environment environment) {
  for (CLI::Option* option : app.get_options([](CLI::Option* each) { return is_setting(each); })) {
    // Compose passes a variable that was not set as an empty one.
    if (const auto found = environment.extract(variable_of(*option)); found && !found.mapped().empty())
      give(*option, found.mapped(), found.key());
  }
  std::vector<std::string> unknown;
  for (const auto& [name, value] : environment) {
    if (name.starts_with(kPrefix)) unknown.push_back(name);
  }
  return unknown;
}

std::optional<std::string> as_text(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  return std::nullopt;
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
      fmt::format("{} (text goes in quotes: a setting is written key = \"text\" or key = 12)", cause));
}

std::string located(const std::string& file, const std::filesystem::path& config, const Environment& environment) {
  if (file.starts_with("~/") && environment.contains("HOME")) return environment.at("HOME") + file.substr(1);
  return (config.parent_path() / file).string();
}

void apply_file(CLI::App& app, const std::filesystem::path& path, const Environment& environment) {
  std::set<std::string> seen;
  for (const auto& [spelled, node] : parse_file(path)) {
    const std::string place = fmt::format("{}:{}", path.string(), node.source().begin.line);
    std::string key = text::lower_case(spelled.str());
    ranges::replace(key, '_', '-');
    CLI::Option* const option = app.get_option_no_throw("--" + key);
    if (option == nullptr || !is_setting(option) || key == "config") {
      throw CLI::ValidationError(
          place, fmt::format("the key '{}' is unknown; the keys are the flags of --help, with no [section]",
                             text::clean_name(spelled.str())));
    }
    if (!seen.insert(key).second) throw CLI::ValidationError(place, key + " is given twice");
    auto value = as_text(node);
    if (!value) throw CLI::ValidationError(place, key + " must be text in quotes, a whole number, or true or false");
    if (value->empty()) continue;
    const bool names_a_file =
        key == "maze" && *value != wire::kDefaultMaze && !maze::is_built_in_course(text::lower_case(*value));
    if (names_a_file || key == "data-dir") value = located(*value, path, environment);
    give(*option, *value, place);
  }
}

}  // namespace

std::vector<std::string> apply_environment_and_file(CLI::App& app, const Environment& environment) {
  std::vector<std::string> unknown = apply_environment(app, environment);
  const CLI::Option* const config = app.get_option("--config");
  if (config->count() > 0) apply_file(app, config->as<std::string>(), environment);
  return unknown;
}

}  // namespace mazechase::server
