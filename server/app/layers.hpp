#pragma once

#include <string>
#include <vector>

#include "server/app/environment.hpp"

namespace CLI {
class App;
}

namespace mazechase::server {

// Gives each option that has no flag its value from MAZECHASE_<NAME>, or else from the TOML file that --config names.
// CLI11 could read both, but ranks the file above the environment, and its TOML is only a likeness.
// Throws CLI::ValidationError, naming the source, for an unknown key or a bad value.
// Returns the MAZECHASE_ variables that are no setting. They are no error, unless one looks like a password.
std::vector<std::string> apply_environment_and_file(CLI::App& app, const Environment& environment);

}  // namespace mazechase::server
