#include "server/core/room/broadcaster.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;

constexpr std::uint32_t kPingInterval = 2 * sim::kTicksPerSecond;
constexpr std::uint32_t kPingPhase = sim::kTicksPerSecond / 3;  // off the frames that carry a hash
constexpr std::int64_t kLongestPingMs = 9999;

// However fast the owner changes things, a full gallery costs a frame only this many extra datagrams.
constexpr int kSpectatorFragmentsPerFrame = 48;
constexpr wire::Rate kUpdateRate{100ms, 4};

wire::Pings pings_of(const Seating& seating) {
  wire::Pings pings{};
  for (const sim::Seat seat : seating.clients()) {
    const Session* const session = seating.session_at(seat);
    if (session == nullptr) continue;
    const std::int64_t rounded_ms = (session->round_trip() + 500us) / 1ms;
    pings[seat] = static_cast<std::uint16_t>(std::min(rounded_ms, kLongestPingMs));
  }
  return pings;
}

}  // namespace

void Broadcaster::remove(const Session& session) {
  std::erase_if(listeners_, [&](const Listener& listener) { return listener.session == &session; });
}

void Broadcaster::broadcast(const RoomView& view) {
  const wire::Frame frame = view.scene.frame;
  const sim::Setup& setup = view.setup.setup;
  if (sim::is_dark(setup) && !hunters_baselines_) hunters_baselines_ = std::make_unique<wire::Baselines>();
  const bool is_ping_frame = frame.count % kPingInterval == kPingPhase;
  if (is_ping_frame && spectators_changed_) {
    spectators_changed_ = false;
    roster_version_.raise();
  }

  io_.snapshots.begin(view.scene, setup, view.events,
                      is_ping_frame ? std::optional(pings_of(view.seating)) : std::nullopt);
  int spectators_fragments = kSpectatorFragmentsPerFrame;
  for (Listener& listener : listeners_) {
    Session& session = *listener.session;
    if (session.is_closed()) continue;
    const sim::SeatSet seats = view.seating.seats_of(session);
    send_snapshot(listener, viewpoint_of(seats, view.scene.state, setup), frame);

    const bool is_spectator = seats.empty();  // players never wait behind spectators
    if (is_spectator && spectators_fragments == 0) continue;
    if (!session.has_notices_pending()) update(listener, view);
    if (!session.has_notices_pending()) continue;
    if (is_spectator) {
      spectators_fragments -= session.flush(spectators_fragments);
    } else {
      session.flush();
    }
  }

  if (!wire::is_baseline(frame)) return;
  baselines_.keep(view.scene);
  if (sim::is_dark(setup)) hunters_baselines_->keep(io_.snapshots.seen_from(Viewpoint::hunters));
}

void Broadcaster::mention(const wire::Notice& notice) const {
  for (const Listener& listener : listeners_) {
    Session& session = *listener.session;
    // A roster waits until nothing else does, so chatter must not keep it waiting.
    const bool awaits_roster = listener.roster_sent != roster_version_ && session.has_notices_pending();
    if (!awaits_roster) session.mention(notice);
  }
}

void Broadcaster::send_snapshot(Listener& listener, Viewpoint viewpoint, wire::Frame frame) const {
  const wire::Frame acknowledged = listener.session->baseline();
  // A client may claim any frame. One from before it came was never sent to it, and may show what it must not see.
  const bool was_sent = acknowledged >= listener.first_frame;
  const bool was_veiled = listener.had_hunters_view[wire::Baselines::slot(acknowledged)];
  const wire::Scene* const baseline =
      was_sent ? (was_veiled ? *hunters_baselines_ : baselines_).find(acknowledged) : nullptr;
  listener.session->send_snapshot(frame, viewpoint, baseline);
  if (wire::is_baseline(frame))
    listener.had_hunters_view[wire::Baselines::slot(frame)] = viewpoint == Viewpoint::hunters;
}

// Sends the present setup and roster, not each change: a slow client then costs nothing that grows.
void Broadcaster::update(Listener& listener, const RoomView& view) const {
  const bool has_setup = listener.setup_sent == view.setup.notice.id;
  if (has_setup && listener.roster_sent == roster_version_) return;
  if (!listener.updates.spend(kUpdateRate, io_.now)) return;
  if (!has_setup) listener.session->notify(view.setup.notice);
  listener.session->notify(view.roster(*listener.session));
  listener.setup_sent = view.setup.notice.id;
  listener.roster_sent = roster_version_;
}

}  // namespace mazechase::server
