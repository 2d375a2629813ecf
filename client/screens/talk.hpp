#pragma once

#include <set>

#include "client/screens/stay.hpp"

namespace mazechase::view {

// What the players in a room say: the wheel that they choose it from, and who is heard.
class Talk {
 public:
  void hear(Pass& pass, const Stay& stay, const wire::Talk& talk);
  // Gives each member what it has just said.
  void voice(Cast& cast, wire::Time now) const;

  [[nodiscard]] bool is_muted(const std::string& name) const { return muted_.contains(name); }
  void set_muted(const std::string& name, bool muted);

  // The digits say a phrase with no wheel. True if the event asks for the wheel, or to close it.
  static bool take_keys(Pass& pass, const Stay& stay);
  // False once it is to close.
  static bool run_wheel(Pass& pass, const Stay& stay);

 private:
  struct Saying {
    wire::Phrase phrase;
    wire::Time until;
  };

  sim::PerSeat<std::optional<Saying>> sayings_;
  std::set<std::string> muted_;  // by name, since seats change hands
};

}  // namespace mazechase::view
