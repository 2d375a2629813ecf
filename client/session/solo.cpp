// A game with no network, which records into the player's profile.
#include <fmt/format.h>

#include "client/local/local_game.hpp"
#include "client/session/solo.hpp"
#include "client/shell/platform.hpp"
#include "common/base/input_error.hpp"

namespace mazechase::view {
namespace {

// A place that cannot be written is no reason not to play.
class ProfileArchive final : public server::Archive {
 public:
  ProfileArchive(Platform& platform, bool records)
      : platform_(platform), entropy_(platform.entropy()), records_(records) {}

  Ticket open(const server::MatchLabel& label) override {
    unwritten_.clear();
    return server::new_ticket(label, platform_.seconds_since_1970(), entropy_);
  }

  void append(const Ticket& ticket, std::string bytes) override {
    Profile& profile = platform_.profile();
    if (!records_ || !profile.is_writable()) return;
    const bool had_failed = !unwritten_.empty();
    unwritten_ += bytes;
    try {
      profile.storage().append(Profile::kReplayFolder + ticket.name, unwritten_);
      unwritten_.clear();
    } catch (const InputError& error) {
      if (!had_failed)
        problems.push_back(
            msg("This match is not being recorded: {cause}. It is tried again until it ends.", error.message()));
    }
  }

  void close(const Ticket& /*ticket*/, server::MatchOutcome /*outcome*/) override {}

  std::vector<Message> problems;

 private:
  Platform& platform_;
  wire::Entropy entropy_;
  bool records_;
  std::string unwritten_;
};

class SoloGame final : public client::Driver {
 public:
  SoloGame(server::CoreConfig config, const Destination& destination, Platform& platform)
      : platform_(platform),
        archive_(platform, !destination.trial),
        game_(std::move(config), destination, archive_, platform.entropy()) {}

  void advance(wire::Time now) override {
    game_.set_date(platform_.seconds_since_1970());
    game_.advance(now);
  }
  void visit(const std::function<void(client::Client&, wire::Time)>& work) override { game_.visit(work); }
  std::vector<Message> take_remarks() override { return std::exchange(archive_.problems, {}); }

 private:
  Platform& platform_;
  ProfileArchive archive_;
  local::LocalGame game_;
};

}  // namespace

std::unique_ptr<client::Driver> open_solo(const Destination& destination, Platform& platform) {
  const auto load_course = [&](std::string_view name, const sim::Rules& rules) {
    return platform.load_course(name, rules);
  };
  server::CoreConfig config = local::config_for(destination, load_course);
  config.seconds_since_1970 = platform.seconds_since_1970();
  return std::make_unique<SoloGame>(std::move(config), destination, platform);
}

}  // namespace mazechase::view
