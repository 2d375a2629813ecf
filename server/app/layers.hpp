#pragma once

#include <functional>
#include <optional>
#include <string>

namespace CLI {
class App;
}

namespace mazechase::server {

using Environment = std::function<std::optional<std::string>(const std::string& name)>;

// Gives each option that has no flag its value from MAZECHASE_<NAME>, or else from the TOML file that --config names.
// CLI11 could read both, but ranks the file above the environment, and its TOML is only a likeness.
// Throws CLI::ValidationError, naming the source, for an unknown key or a bad value.
void apply_environment_and_file(CLI::App& app, const Environment& environment);

}  // namespace mazechase::server
