#include "client/session/session.hpp"

#include <fmt/format.h>
#include "client/match/modes/mode_view.hpp"
#include "common/base/input_error.hpp"
#include "common/base/overloaded.hpp"
#include "common/protocol/links/address.hpp"
#include "common/protocol/links/room_name.hpp"
#include "common/protocol/words/meanings.hpp"

namespace mazechase::view {
namespace {

using namespace std::chrono_literals;
using client::Status;

constexpr wire::Duration kTalkShownFor = 3s;

std::string remark_on(const wire::RosterEntry& entry, std::uint16_t ping) {
  if (entry.stand_in) return tr("bot stands in");
  if (entry.bot) return tr("bot");
  return ping > 0 ? tr("{lag} ms", ping) : "";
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

}  // namespace

Session::~Session() {
  try {
    if (platform_ != nullptr) scores_.keep(platform_->profile());
  } catch (const InputError& error) {
    platform_->report(error.what());  // the window may be gone
  }
}

std::string Session::server_name() const { return wire::parse_address(room_.destination.address).server_name(); }

void Session::trust_stranger(Platform& platform) const {
  platform.profile().set_identity(server_name(), room_.stranger.value().identity);
}

void Session::connect(const Frame& frame) try {
  platform_ = &frame.platform;
  Destination destination = room_.destination;
  destination.name = room_.name(frame.settings);
  if (frame.settings.name.empty()) frame.settings.name = destination.name;
  if (!destination.has_own_server()) {
    destination.identity = platform_->profile().identity_of(server_name());
    destination.device_key = platform_->profile().device_key(platform_->entropy());
  }
  driver_ = platform_->open(destination);
} catch (const InputError& error) {
  fail(error.message());
}

void Session::fail(const Message& why) {
  room_.status = Status::ended;
  room_.trouble = {wire::Reason::other, why};
}

void Session::update(const Frame& frame) {
  if (platform_ == nullptr) connect(frame);
  if (!driver_) return;
  driver_->advance(frame.now);
  room_.host_addresses = driver_->invitations();
  room_.opening = driver_->opening();
  room_.can_tunnel = driver_->can_tunnel();
  for (const Message& remark : driver_->take_remarks()) frame.toast(remark);
  if (const Message failure = driver_->failure(); !failure.empty()) return fail(failure);
  read_client(frame);
  if (room_.status == Status::in_room && room_.picture) follow_room(frame);
}

// It only copies while the network's thread waits, and predicts afterwards.
void Session::read_client(const Frame& frame) {
  std::optional<client::ClientView> view;
  std::optional<client::ReplayFile> replay;
  std::optional<wire::IdentityKey> identity;
  std::vector<wire::Talk> talk;
  std::vector<wire::Cheer> cheers;
  wire::Pings pings{};
  wire::Time client_time;
  driver_->visit([&](client::Client& client, wire::Time now) {
    room_.status = client.status();
    room_.trouble = client.trouble();
    room_.stranger = client.stranger();
    room_.password = client.options().join.password;
    if (room_.status == Status::listing) room_.room_list = client.room_list();
    if (std::exchange(rosters_read_, client.rosters_received()) != client.rosters_received())
      room_.roster = client.roster();
    room_.roster.room = client.options().join.room;
    room_.graph.observe(client.controls().round_trip().smoothed(), client.counters(), now);
    for (const Message& remark : client.take_remarks()) frame.toast(remark);
    if (!room_.is_solo() && !room_.is_a_screen()) pings = client.mirror().pings();
    identity = client.options().identity;
    replay = client.take_replay();
    talk = client.take_talk();
    cheers = client.take_cheers();
    room_.waves = client.take_waves();
    view.emplace(client);
    client_time = now;
  });
  if (!view) return;
  if (const client::Picture* const picture = presenter_.present(*view, client_time)) room_.picture = *picture;
  for (const wire::Talk& each : talk) hear(each, frame);
  std::erase_if(room_.cheers, [&](const RoomModel::Cheering& each) { return each.until < frame.now; });
  for (const wire::Cheer& each : cheers) hear(each, frame);
  if (room_.roster.cup) room_.finished_cup = room_.is_in_a_cup() ? std::nullopt : room_.roster.cup;
  update_cast(pings, frame.now);

  if (!room_.destination.has_own_server()) {
    const bool is_reached = room_.status == Status::in_room || room_.status == Status::listing;
    if (is_reached && !room_.destination.is_daily && !std::exchange(was_reached_, true))
      remember(frame.settings.recent_servers, room_.destination.address);
    if (identity && !std::exchange(knows_identity_, true)) platform_->profile().set_identity(server_name(), identity);
  }
  if (replay) last_replay_.arrive(frame, std::move(*replay));
}

void Session::hear(const wire::Talk& talk, const Frame& frame) {
  const wire::RosterEntry* const speaker = room_.entry_of(talk.seat);
  if (speaker == nullptr || (!speaker->yours && (!frame.settings.shows_talk || room_.muted.contains(speaker->id))))
    return;
  sayings_[talk.seat] = {speaker->id, talk.phrase, frame.now + kTalkShownFor};
  frame.commands.cues.push_back(Cue::talk);
}

void Session::hear(const wire::Cheer& cheer, const Frame& frame) {
  if (!room_.is_own(cheer.player) && (!frame.settings.shows_talk || room_.muted.contains(cheer.player))) return;
  std::erase_if(room_.cheers, [&](const RoomModel::Cheering& each) { return each.player == cheer.player; });
  room_.cheers.push_back({cheer.player, cheer.phrase, frame.now + kTalkShownFor});
}

// Someone who has left keeps their name for as long as the board shows them.
void Session::update_cast(const wire::Pings& pings, wire::Time now) {
  Cast& cast = room_.cast;
  cast = {.members = cast.members, .head_count = company_in(room_.roster).players};
  for (Cast::Member& member : cast.members) member.says.reset();
  for (const wire::RosterEntry& entry : room_.roster.players) {
    // The board of a finished match is not a newcomer's.
    const wire::Result* const result = room_.roster.result ? &*room_.roster.result : nullptr;
    if (result == nullptr || result->find(entry.id) != nullptr)
      cast.members[entry.seat] = {entry.name, remark_on(entry, pings[entry.seat]), entry.outfit};
    const std::optional<Saying>& saying = sayings_[entry.seat];
    if (saying && saying->player == entry.id && now < saying->until) cast.members[entry.seat].says = saying->phrase;
    if (entry.stand_in) cast.stood_in.add(entry.seat);
    if (entry.yours) cast.own.add(entry.seat);
    if (entry.waiting) cast.waiting.add(entry.seat);
  }
  update_places(room_.places, cast.own);
  if (!cast.own.empty()) asked_for_seat_at_.reset();
}

void Session::follow_room(const Frame& frame) {
  if (room_.destination.starts_at_once && !std::exchange(asked_to_start_, true)) request(wire::SetReady{});
  const bool may_dress = !room_.is_watching() && room_.roster.replay.empty();
  if (may_dress && !std::exchange(asked_for_colour_, true) && frame.settings.colour != 0) {
    const wire::Outfit favourite = wire::outfit_at(frame.settings.colour - 1);
    if (room_.is_free(favourite)) request(wire::Dress{room_.places.front(), {}, favourite});
  }
  follow_pads(frame);

  tell_twist(frame);
  rivals_.follow(*platform_, room_);
  const bool keeps_records = !room_.destination.trial;
  if (keeps_records) {
    scores_.follow(*platform_, room_);
    room_.best = room_.is_watching() ? std::nullopt : scores_.best_to_show(platform_->profile(), room_);
    room_.is_new_best = scores_.is_new_best();
  }
  if (last_replay_.follow(frame, room_, scores_.needs_proof())) request(wire::FetchReplay{});
  room_.race_link = last_replay_.race_link();
}

void Session::tell_twist(const Frame& frame) {
  const maze::DailyTwist* const twist =
      room_.stage() == wire::Stage::countdown ? maze::daily_twist_in(*room_.picture.value().setup) : nullptr;
  if (twist != nullptr && std::exchange(told_twist_, twist) != twist) frame.toast(wire::twist_in_words(twist->name));
}

// A controller that drops out of a match keeps its runner, so that no other changes hands.
void Session::follow_pads(const Frame& frame) {
  const Pads connected = frame.display.pads();
  const bool is_one_lost = (connected_pads_.value_or(Pads()) & room_.pads & ~connected).any();
  if (room_.is_between_matches() || !connected_pads_) room_.pads = connected;
  connected_pads_ = connected;
  if (is_one_lost && !room_.is_between_matches() && !room_.is_watching())
    frame.toast(tr("A controller has dropped out. Connect it again, and it has its runner back."));
}

void Session::request(const wire::Request& request) {
  driver_->visit([&](client::Client& client, wire::Time now) { client.request(request, now); });
}

void Session::carry_out(const RoomCommand& command, const Frame& frame) {
  // Until the roster has answered, the button still offers a first seat.
  const auto asks_again_for_a_seat = [&](const wire::Request& wish) {
    if (!std::holds_alternative<wire::TakeSeat>(wish) || !room_.is_watching()) return false;
    if (asked_for_seat_at_ && frame.now - *asked_for_seat_at_ < 2s) return true;
    asked_for_seat_at_ = frame.now;
    return false;
  };
  std::visit(Overloaded{
                 [&](const wire::Request& wish) {
                   if (!asks_again_for_a_seat(wish)) request(wish);
                 },
                 [&](const Press& press) {
                   using Timing = client::Controls::Timing;
                   const Timing timing = room_.steers_by_the_screen() ? Timing::at_once : Timing::as_seen;
                   driver_->visit([&](client::Client& client, wire::Time now) {
                     client.press(press.seat, press.direction, now, timing);
                   });
                 },
                 [&](const BePad& pad) { room_.destination.is_a_pad = pad.wanted; },
                 [&](const HideCode& code) { room_.hides_code = code.hidden; },
                 [&](const InviteOutsiders& invitation) { driver_->invite_outsiders(invitation.way); },
                 [&](const Mute& mute) {
                   room_.muted.erase(mute.player);
                   if (mute.muted) room_.muted.insert(mute.player);
                 },
                 [&](const SaveReplay&) {
                   if (!last_replay_.save(frame)) request(wire::FetchReplay{});
                 },
                 [&](const HandOutRun&) {
                   if (!last_replay_.hand_out(frame)) request(wire::FetchReplay{});
                 },
             },
             command);
}

}  // namespace mazechase::view
