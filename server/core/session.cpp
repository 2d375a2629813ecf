#include "server/core/session.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;

constexpr wire::Rate kPacketRate{3ms, 300};
constexpr wire::Rate kRequestRate{50ms, 40};
constexpr wire::Rate kReplyRate{50ms, 4};
constexpr wire::Rate kWholeSnapshotRate{200ms, 30};
constexpr int kUnacknowledgedFrames = sim::kTicksPerSecond / 2;
constexpr wire::Duration kSilence = 1s;
constexpr wire::Duration kKeepAlive = 250ms;
constexpr std::uint32_t kTrickleInterval = sim::kTicksPerSecond / 2;
constexpr int kMostFramesInAStream = 3 * sim::kTicksPerSecond / 4;

}  // namespace

Session::Session(wire::SessionId id, const Arrival& arrival, wire::Time now)
    : seal_(arrival.keys),
      version_(arrival.version),
      path_(arrival.path),
      usual_source_(arrival.usual_source),
      last_heard_(now),
      last_sent_(now),
      id_(id),
      client_key_(arrival.client_key),
      origin_(arrival.path.remote.host.subscriber()) {}

Session::Delivery Session::receive(const wire::Envelope& envelope, const wire::Path& from, sim::SeatSet seats,
                                   Context& context) {
  using Outcome = wire::Seal::Outcome;
  const auto drop = [&](Drop reason) {
    context.counters.count(reason);
    return Delivery{};
  };
  const wire::Seal::Opened opened = seal_.open(envelope, context.buffer);
  if (opened.outcome == Outcome::repeated) return drop(Drop::repeated);
  if (opened.outcome == Outcome::forged) return drop(Drop::forged);
  // Only now, or a forger could spend the allowance of someone else's session.
  if (!packets_.spend(kPacketRate, context.now)) return drop(Drop::rate_limited);
  wire::ClientPacket packet;
  if (!context.packets.decode(opened.plain, packet, version_)) return drop(Drop::bad_value);
  if (is_closed()) {
    if (!packet.leaving && replies_.spend(kReplyRate, context.now)) say_goodbye(context);
    return {};
  }
  if (packet.baseline > frame_ || (packet.fragments_received && !channel_.acknowledge(*packet.fragments_received))) {
    return drop(Drop::future_acknowledgement);
  }

  last_heard_ = context.now;
  if (heard_ == wire::PacketNumber{} || envelope.number < heard_) heard_ = envelope.number;
  presses.accept(packet, seats, frame_, context.counters);
  Delivery delivery{{}, packet.leaving};
  // Past its rate a request is not taken, rather than taken and dropped. The client then repeats it.
  if (packet.fragment && !requests_.has_room(kRequestRate, context.now)) {
    context.counters.count(Drop::rate_limited);
  } else if (packet.fragment && !channel_.receive(*packet.fragment, delivery.requests)) {
    close({wire::Reason::bad_request, "A request was longer than the server accepts."}, context);
    return drop(Drop::bad_value);
  }
  if (!delivery.requests.empty())
    requests_.charge(kRequestRate, context.now, static_cast<int>(delivery.requests.size()));
  if (opened.outcome == Outcome::newest) {
    note_baseline(packet.baseline, context);
    if (from != path_) follow(from, packet.challenge, context);
  }
  return delivery;
}

void Session::note_baseline(wire::Frame baseline, Context& context) {
  // A client acknowledges a new baseline at once, so its age is a round trip.
  if (baseline > baseline_) round_trip_.add(context.now - frame_time_ + (frame_ - baseline) * wire::kTickLength);
  baseline_ = baseline;
}

// Snapshots go to a new address only once it has answered, so that they cannot be aimed at a bystander.
void Session::follow(const wire::Path& from, std::uint64_t answer, Context& context) {
  if (from.remote == path_.remote || (from == probed_ && answer == challenge_)) {
    path_ = from;
    usual_source_ = false;
    probed_ = {};
    return;
  }
  if (!replies_.spend(kReplyRate, context.now)) return;
  if (from != probed_) challenge_ = context.entropy.draw<std::uint64_t>() | 1;  // 0 means none
  probed_ = from;
  send({.challenge = challenge_}, from, context);
}

// Whatever is put into a stream has to be read, however stale. So a reader that falls behind gets only a trickle until
// it has caught up, and then goes on from the live frame. Acknowledgements show that even behind a proxy's buffers.
bool Session::wants_snapshot(Context& context) const {
  if (context.is_hurried) return false;
  const bool is_stream = path_.remote.is_stream();
  if (is_stream && context.is_backed_up(path_.remote)) return false;
  const bool is_silent = context.now - last_heard_ > kSilence;
  const bool is_behind = is_stream && baseline_ != wire::Frame{} && frame_ - baseline_ > kMostFramesInAStream;
  return !(is_silent || is_behind) || frame_.count % kTrickleInterval == 0;
}

void Session::send_snapshot(wire::Frame frame, Viewpoint viewpoint, const wire::Scene* baseline, Context& context) {
  frame_ = frame;
  frame_time_ = context.now;
  const wire::PacketNumber heard = heard_;
  heard_ = {};
  if (!wants_snapshot(context)) return;
  if (baseline == nullptr) {
    if (!wire::is_baseline(frame) || !wholes_.spend(kWholeSnapshotRate, context.now)) return;
    ++context.counters.whole_snapshots;
  }
  // A route can change, and a client does not see what comes from an address that it did not dial.
  if (baseline_ != wire::Frame{} && frame - baseline_ > kUnacknowledgedFrames) usual_source_ = false;
  ++context.counters.snapshots;
  send({.snapshot = context.snapshots.encoded({viewpoint, version_, baseline}, context.counters),
        .heard = heard,
        .presses_applied = presses.news(),
        .fragments_received = channel_.take_acknowledgement()},
       usual_source_ && baseline != nullptr ? wire::Path{path_.remote, {}} : path_, context);
}

void Session::notify(const wire::Notice& notice, Context& context) {
  if (!channel_.send(wire::encode(notice, version_)))
    close({wire::Reason::too_fast, "The client asked for more than it was reading."}, context);
}

void Session::mention(const wire::Notice& notice, Context& context) {
  if (context.now - last_heard_ < kSilence && channel_.queued() < wire::Channel::kWindow) notify(notice, context);
}

int Session::flush(Context& context, int most) {
  // A silent client is tried again once it speaks.
  if (is_closed() || context.now - last_heard_ >= kSilence) return 0;
  int sent = 0;
  for (; sent < most; ++sent) {
    const auto fragment = channel_.next_due(context.now, round_trip_);
    if (!fragment) break;
    send({.fragments_received = channel_.take_acknowledgement(), .fragment = fragment}, path_, context);
  }
  return sent;
}

void Session::keep_alive(Context& context) {
  if (is_closed() || (context.now - last_sent_ < kKeepAlive && !channel_.owes_acknowledgement())) return;
  send({.fragments_received = channel_.take_acknowledgement()}, path_, context);
}

void Session::close(wire::Refusal goodbye, Context& context) {
  if (is_closed()) return;
  goodbye_ = std::move(goodbye);
  closed_at_ = context.now;
  // Several, because a server that is stopping will not be there to answer again.
  for (int copy = 0; copy < (goodbye_->reason == wire::Reason::shutdown ? 3 : 1); ++copy) say_goodbye(context);
}

void Session::say_goodbye(Context& context) { send({.goodbye = goodbye_}, path_, context); }

void Session::send(const wire::ServerPacket& packet, const wire::Path& path, Context& context) {
  last_sent_ = context.now;
  context.send(path, seal_.close(std::nullopt, context.packets.encode(packet, version_), context.buffer));
}

}  // namespace mazechase::server
