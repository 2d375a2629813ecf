// Connecting to a server, staying connected, and saying why not.
#include "client/screens/daily/today.hpp"
#include "client/screens/room/room.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/server/room_list.hpp"
#include "client/session/session.hpp"
#include "client/shell/frames.hpp"
#include "common/protocol/links/address.hpp"

namespace mazechase::view {
namespace {

using client::Status;

class ServerScreen final : public Screen {
 public:
  explicit ServerScreen(Destination destination) : session_(std::move(destination)) {}

 private:
  [[nodiscard]] bool needs_name(const Settings& settings) const {
    return !has_begun_ && room_.destination.kind == Destination::Kind::join && !room_.is_a_screen() &&
           room_.name(settings).empty();
  }
  [[nodiscard]] bool is_in_room() const { return room_.status == Status::in_room && room_.picture; }

  [[nodiscard]] bool is_seen_from_afar() const override { return room_.is_a_screen() && is_in_room(); }

  [[nodiscard]] std::optional<Question> question_before_quitting() const override {
    if (!RoomMenu::has_guests(room_)) return std::nullopt;
    return RoomMenu::question_for_a_host();
  }

  void update(const Frame& frame) override {
    if (needs_name(frame.settings)) return;
    has_begun_ = true;
    update_covered(frame);
    if (room_.status == Status::listing) RoomList::pursue_goal(frame, room_);
    // A game that somebody hosts has one room, and so no daily table.
    if (room_.destination.is_daily && room_.status == Status::ended && room_.trouble.code == "one_room") {
      Destination here = todays_run_on_this_device();
      here.rival = room_.destination.rival;
      frame.replace_with(server_screen(std::move(here)));
    }
  }

  bool update_covered(const Frame& frame) override {
    session_.update(frame);
    return is_in_room() && in_room_.follow(room_, frame.now);
  }

  void run(Pass& pass) override {
    if (pass.event.kind == Event::Kind::focus_lost) session_.save_progress(pass.platform);
    if (room_.status == Status::listing) return rooms_.run(pass, room_);
    if (is_in_room()) {
      in_room_.run(pass, room_);
      for (const RoomCommand& command : pass.commands.room) session_.carry_out(command, pass);
      return;
    }
    draw_backdrop(pass.canvas);
    if (needs_name(pass.settings)) return ask_name(pass);
    if (room_.status == Status::ended) return room_.stranger ? ask_for_trust(pass) : explain(pass);
    wait(pass);
  }

  // It connects with the next frame.
  void ask_name(Pass& pass) { pass.commands.close = ask_for_name(pass, name_) == Answer::no; }

  void wait(Pass& pass) const {
    if (room_.status == Status::reconnecting) {
      // Not Esc while a seat is at stake.
      pass.commands.close = waiting_dialog(
          pass, tr("Reconnecting…"), translated(sentences(room_.trouble.message, msg("Trying again for a minute."))),
          tr("Give up"));
      return;
    }
    pass.status.pace = Pace::gentle;
    if (room_.destination.has_own_server()) return;
    const std::string& address = room_.destination.address;
    pass.commands.close =
        waiting_dialog(pass, tr("Connecting…"), wire::parse_address(address).shortest(), tr("Cancel")) ||
        pass.event.is_back();
  }

  // Going back comes first, so that a stray Enter trusts nobody.
  void ask_for_trust(Pass& pass) {
    const Trouble doubt{.heading = tr("Is this the same server?"),
                        .sentence = sentences(room_.trouble.message, msg("Ask the host before you trust it.")),
                        .remedy = tr("Trust it")};
    if (!trouble_dialog(pass, doubt, password_)) return;
    pass.replace_with(server_screen(room_.destination));
    session_.trust_stranger(pass.platform);
  }

  void explain(Pass& pass) {
    Destination destination = room_.destination;
    const bool may_watch =
        room_.trouble.reason == wire::Reason::room_full && destination.kind == Destination::Kind::join;
    Trouble trouble{.heading = tr("Could not join"),
                    .sentence = room_.trouble.message,
                    .is_locked = room_.trouble.reason == wire::Reason::wrong_password};
    if (destination.has_own_server()) trouble.heading = tr("Could not start");
    if (room_.picture) trouble.heading = tr("Disconnected");
    if (trouble.is_locked) trouble.heading = tr("Locked");
    if (may_watch) trouble.remedy = tr("Watch");
    const bool is_not_locked = room_.trouble.reason == wire::Reason::not_locked;
    if (is_not_locked) trouble = {tr("That room is not private"), trouble.sentence, tr("Join anyway")};
    if (!trouble_dialog(pass, trouble, password_)) return;
    if (trouble.is_locked) destination.password = client::password_in(password_);
    if (is_not_locked) destination = client::without_password(std::move(destination));
    if (may_watch) destination.kind = Destination::Kind::watch;
    pass.replace_with(server_screen(std::move(destination)));
  }

  Session session_;
  const RoomModel& room_ = session_.room();
  RoomScreen in_room_;
  RoomList rooms_;
  std::string name_;
  std::string password_;
  bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<Screen> server_screen(Destination destination) {
  return std::make_unique<ServerScreen>(std::move(destination));
}

}  // namespace mazechase::view
