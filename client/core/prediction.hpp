#pragma once

#include <vector>

#include "client/core/client.hpp"

namespace mazechase::client {

// All that predicting and presenting need of a client. It is a copy, so neither holds up the network's thread.
struct ClientView {
  ClientView(const Client& client);

  std::shared_ptr<const sim::Setup> setup;
  std::optional<wire::Scene> scene;  // as Client::scene()
  sim::Events events;
  sim::SeatSet seats;
  Controls controls;
  FrameClock arrivals;
  bool predicts;
  int generation;
  bool is_a_screen;
};

// Steps a copy of the newest scene forward with the client's own pending presses, and fills `trail` with that scene and
// each one after it, up to `until`. Other people are taken to go on, and to follow a bend. client.scene must be
// there.
void predict(const ClientView& client, wire::Frame until, std::vector<wire::Scene>& trail);

}  // namespace mazechase::client
