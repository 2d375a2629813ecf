#pragma once

#include <vector>

#include "client/core/client.hpp"

namespace mazechase::client {

// Steps a copy of the newest scene forward with the client's own pending presses, and fills `trail` with that scene and
// each one after it, up to `until`. Other people are taken to go on, and to follow a bend. client.scene() must be
// there.
void predict(const Client& client, wire::Frame until, std::vector<wire::Scene>& trail);

}  // namespace mazechase::client
