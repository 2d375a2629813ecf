#pragma once

#include <memory>
#include "client/shell/platform.hpp"

namespace mazechase::view {

// For Platform::open() with Kind::solo. Each match is recorded into the profile as it goes.
std::unique_ptr<client::Driver> open_solo(const Destination& destination, Platform& platform);

}  // namespace mazechase::view
