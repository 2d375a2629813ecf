// Connecting to a server, staying connected, and saying why not.
#include <fmt/format.h>

#include "client/core/presenter.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/room.hpp"
#include "client/screens/room_list.hpp"
#include "client/screens/screens.hpp"
#include "common/base/input_error.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

using client::Status;

std::string remark_on(const wire::RosterEntry& entry, std::uint16_t ping) {
  if (entry.stand_in) return "bot stands in";
  if (entry.bot) return "bot";
  return ping > 0 ? fmt::format("{} ms", ping) : "";
}

// Someone who has left keeps their name for as long as the results show them.
void update_cast(Cast& cast, const wire::Roster& roster, const wire::Pings& pings) {
  cast = {.members = cast.members};
  for (const wire::RosterEntry& entry : roster.players) {
    cast.members[entry.seat] = {entry.name, remark_on(entry, pings[entry.seat]), entry.outfit};
    if (entry.stand_in) cast.stood_in.add(entry.seat);
    if (entry.yours) cast.own.add(entry.seat);
    if (entry.waiting) cast.waiting.add(entry.seat);
  }
}

// A newcomer may get a lower seat than those who are here, and must not take their keys with it.
void update_places(std::vector<sim::Seat>& places, sim::SeatSet own) {
  std::erase_if(places, [&](sim::Seat seat) { return !own.has(seat); });
  for (const sim::Seat seat : own) {
    if (ranges::count(places, seat) == 0) places.push_back(seat);
  }
}

// A link's secret is not kept, nor the name of a room that is of no use without it.
void remember(std::vector<std::string>& recent, const std::string& dialled) {
  wire::Address parsed = wire::parse_address(dialled);
  if (wire::is_private_room(parsed.room)) {
    parsed.room = wire::kDefaultRoom;
    parsed.names_room = false;
  }
  const std::string address = parsed.is_link || !parsed.secret.empty() ? parsed.shortest() : dialled;
  std::erase(recent, address);
  recent.insert(recent.begin(), address);
  recent.resize(std::min(recent.size(), Settings::kMaxRecent));
}

class Server final : public Screen {
 public:
  explicit Server(Destination destination) { stay_.destination = std::move(destination); }
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  ~Server() override {
    try {
      if (platform_ != nullptr) room_.scores.keep(*platform_);
    } catch (const InputError& error) {
      platform_->report(error.what());  // the window may be gone
    }
  }

 private:
  void run(Pass& pass) override {
    if (platform_ == nullptr) {
      if (stay_.destination.kind == Destination::Kind::join && stay_.name(pass.settings).empty()) return ask_name(pass);
      connect(pass);
    }
    keep_up(pass);
    if (stay_.status == Status::listing) return rooms_.run(pass, stay_);
    if (stay_.status == Status::in_room && stay_.picture) return room_.run(pass, stay_);
    draw_backdrop(pass.canvas);
    if (stay_.status == Status::ended) return stranger_ ? ask_for_trust(pass, *stranger_) : explain(pass);
    wait(pass);
  }

  bool keep_up(Pass& pass) override {
    if (stay_.driver) refresh(pass);
    return stay_.status == Status::in_room && stay_.picture && room_.follow(pass, stay_);
  }

  // Once: it is kept in the settings.
  void ask_name(Pass& pass) {
    constexpr Vec kSize{400, 2 * kRowHeight + kGap};
    draw_backdrop(pass.canvas);
    Box area = dialog(pass.canvas, "What is your name?", kSize, kGold);
    const bool entered = pass.ui.field("Name", name_, area.cut_top(kRowHeight, kGap), {}, Rank::primary);
    pass.wishes.close = pass.ui.button("Back", area.column(0, 2)) || pass.event.is_back();
    if (pass.ui.button("Join", area.column(1, 2)) || entered) pass.settings.name = text::clean_name(name_, "Player");
  }

  void connect(Pass& pass) try {
    platform_ = &pass.platform;
    Destination destination = stay_.destination;
    destination.name = stay_.name(pass.settings);
    if (pass.settings.name.empty()) pass.settings.name = destination.name;
    if (!destination.has_own_server()) {
      destination.identity = pass.platform.profile().identity_of(server_name());
      destination.device_key = pass.platform.profile().device_key(pass.platform.entropy());
    }
    stay_.driver = pass.platform.open(destination);
  } catch (const InputError& error) {
    fail(error.what());
  }

  [[nodiscard]] std::string server_name() const { return wire::parse_address(stay_.destination.address).server_name(); }

  void fail(std::string_view why) {
    stay_.status = Status::ended;
    stay_.trouble = {wire::Reason::other, as_sentence(why)};
  }

  // Copies what the client knows, so that the rest of the pass holds up no packet.
  void refresh(Pass& pass) {
    std::optional<client::ReplayFile> replay;
    std::vector<wire::Talk> talk;
    const bool had_identity = identity_.has_value();
    stay_.driver->advance(pass.now);
    stay_.driver->visit([&](client::Client& client, wire::Time now) {
      if (client.status() != stay_.status) memory.focus.clear();
      stay_.status = client.status();
      stay_.trouble = client.trouble();
      stranger_ = client.stranger();
      identity_ = client.options().identity;
      stay_.version = client.version();
      stay_.password = client.options().join.password;
      stay_.room_list = client.room_list();
      stay_.roster = client.roster();
      stay_.roster.room = client.options().join.room;
      update_cast(stay_.cast, client.roster(), stay_.is_solo() ? wire::Pings{} : client.mirror().pings());
      update_places(stay_.places, stay_.cast.own);
      if (const client::Picture* picture = presenter_.present(client, now)) stay_.picture = *picture;
      for (std::string& remark : client.take_remarks()) pass.toast(std::move(remark));
      room_.graph.observe(client, now);
      replay = client.take_replay();
      talk = client.take_talk();
    });
    for (const wire::Talk& each : talk) room_.talk.hear(pass, stay_, each);
    for (std::string& remark : stay_.driver->take_remarks()) pass.toast(std::move(remark));
    if (const std::string failure = stay_.driver->failure(); !failure.empty()) fail(failure);

    const bool reached = stay_.status == Status::in_room || stay_.status == Status::listing;
    if (reached && !was_reached_ && !stay_.destination.has_own_server())
      remember(pass.settings.recent_servers, stay_.destination.address);
    was_reached_ = was_reached_ || reached;
    if (identity_ && !had_identity && !stay_.destination.has_own_server())
      pass.platform.profile().set_identity(server_name(), identity_);
    if (replay) room_.last_replay.arrive(pass, std::move(*replay));
  }

  void wait(Pass& pass) const {
    if (stay_.status == Status::reconnecting) {
      // Not Esc while a seat is at stake.
      pass.wishes.close =
          waiting_dialog(pass, "Reconnecting…", stay_.trouble.text + " Trying again for a minute.", "Give up");
      return;
    }
    pass.wishes.pace = Pace::gentle;
    if (stay_.destination.has_own_server()) return;
    const std::string& address = stay_.destination.address;
    pass.wishes.close =
        waiting_dialog(pass, "Connecting…", wire::parse_address(address).shortest(), "Cancel") || pass.event.is_back();
  }

  // Going back comes first, so that a stray Enter trusts nobody.
  void ask_for_trust(Pass& pass, const client::Stranger& stranger) {
    const Trouble doubt{.heading = "Is this the same server?",
                        .sentence = stay_.trouble.text + " Ask the host before you trust it.",
                        .remedy = "Trust it"};
    if (!trouble_dialog(pass, doubt, password_)) return;
    pass.replace_with(server_screen(stay_.destination));
    pass.platform.profile().set_identity(server_name(), stranger.identity);
  }

  void explain(Pass& pass) {
    Destination destination = stay_.destination;
    const bool may_watch =
        stay_.trouble.reason == wire::Reason::room_full && destination.kind == Destination::Kind::join;
    Trouble trouble{.heading = "Could not join",
                    .sentence = stay_.trouble.text,
                    .is_locked = stay_.trouble.reason == wire::Reason::wrong_password};
    if (destination.has_own_server()) trouble.heading = "Could not start";
    if (stay_.picture) trouble.heading = "Disconnected";
    if (trouble.is_locked) trouble.heading = "Locked";
    if (may_watch) trouble.remedy = "Watch";
    const bool is_not_locked = stay_.trouble.reason == wire::Reason::not_locked;
    if (is_not_locked) trouble = {"That room is not private", trouble.sentence, "Join anyway"};
    if (!trouble_dialog(pass, trouble, password_)) return;
    if (trouble.is_locked) destination.password = client::password_in(password_);
    if (is_not_locked) destination = client::without_password(std::move(destination));
    if (may_watch) destination.kind = Destination::Kind::watch;
    pass.replace_with(server_screen(std::move(destination)));
  }

  Stay stay_;
  client::Presenter presenter_;
  Room room_;
  RoomList rooms_;
  Platform* platform_ = nullptr;  // once it has tried to connect
  std::optional<wire::IdentityKey> identity_;
  std::optional<client::Stranger> stranger_;
  std::string name_;
  std::string password_;
  bool was_reached_ = false;
};

}  // namespace

std::unique_ptr<Screen> server_screen(Destination destination) {
  return std::make_unique<Server>(std::move(destination));
}

}  // namespace mazechase::view
