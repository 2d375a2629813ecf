// settings.toml, which people edit by hand, and which other windows and other releases write too.
#pragma once

#include <toml++/toml.h>

#include "client/profile/settings.hpp"
#include "common/base/message.hpp"

namespace mazechase::view {

// What is missing stays as it is. Returns a clause for each entry that could not be used.
std::vector<Message> read_settings(const toml::table& file, Settings& settings);

// Changes only the entries in which the two differ, or with no `before` all of them.
void write_settings(toml::table& file, const Settings* before, const Settings& after);

}  // namespace mazechase::view
