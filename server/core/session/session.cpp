#include "server/core/session/session.hpp"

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

Session::Session(wire::SessionId id, const Arrival& arrival, SessionIo& io)
    : io_(io),
      seal_(arrival.keys),
      path_(arrival.path),
      usual_source_(arrival.usual_source),
      last_heard_(io.now),
      last_sent_(io.now),
      id_(id),
      client_key_(arrival.client_key),
      origin_(arrival.path.remote.host.subscriber()) {}

Session::Delivery Session::receive(const wire::Envelope& envelope, const wire::Path& from, sim::SeatSet seats) {
  using Outcome = wire::Seal::Outcome;
  const auto drop = [&](Drop reason) {
    io_.counters.count(reason);
    return Delivery{};
  };
  const wire::Seal::Opened opened = seal_.open(envelope, io_.buffer);
  if (opened.outcome == Outcome::repeated) return drop(Drop::repeated);
  if (opened.outcome == Outcome::forged) return drop(Drop::forged);
  // Only now, or a forger could spend the allowance of someone else's session.
  if (!packets_.spend(kPacketRate, io_.now)) return drop(Drop::rate_limited);
  wire::ClientPacket packet;
  if (!io_.packets.decode(opened.plain, packet)) return drop(Drop::bad_value);
  if (is_closed()) {
    if (!packet.leaving && replies_.spend(kReplyRate, io_.now)) say_goodbye();
    return {};
  }
  if (packet.baseline > frame_ || (packet.fragments_received && !channel_.acknowledge(*packet.fragments_received))) {
    return drop(Drop::future_acknowledgement);
  }

  last_heard_ = io_.now;
  const bool is_newest = opened.outcome == Outcome::newest;
  // One that was held up in its lane says nothing of how soon a press arrives, since a press goes on several.
  const bool is_a_fair_sample = is_newest || !lanes_;
  if (is_a_fair_sample && (heard_ == wire::PacketNumber{} || envelope.number < heard_)) heard_ = envelope.number;
  presses.accept(packet, seats, frame_, io_.counters);
  Delivery delivery{{}, packet.leaving};
  // Past its rate a request is not taken, rather than taken and dropped. The client then repeats it.
  if (packet.fragment && !requests_.has_room(kRequestRate, io_.now)) {
    io_.counters.count(Drop::rate_limited);
  } else if (packet.fragment && !channel_.receive(*packet.fragment, delivery.requests)) {
    close(wire::refusal("request_too_long"));
    return drop(Drop::bad_value);
  }
  if (!delivery.requests.empty()) requests_.charge(kRequestRate, io_.now, static_cast<int>(delivery.requests.size()));
  if (is_newest) note_baseline(packet.baseline);
  if (packet.lane != wire::Lane::first) {
    note_lane(packet.lane, from.remote, is_newest);
  } else if (is_newest && from != path_) {
    follow(from, packet.challenge);
  }
  return delivery;
}

void Session::note_baseline(wire::Frame baseline) {
  // A client acknowledges a new baseline at once, so its age is a round trip.
  if (baseline > baseline_) round_trip_.add(io_.now - frame_time_ + (frame_ - baseline) * wire::kTickLength);
  baseline_ = baseline;
}

// The seal proves whose lane it is, and TCP that its address is real, so it needs no challenge.
void Session::note_lane(wire::Lane lane, const wire::Endpoint& from, bool is_newest) {
  if (!from.is_stream() || !path_.remote.is_stream()) return;
  const bool is_known = lanes_ && lanes_->has(lane, from);
  if (!is_known && (!is_newest || !io_.takes_lanes)) return;
  if (!lanes_) lanes_ = std::make_unique<Lanes>();
  lanes_->hear(lane, from, io_.now);
}

wire::Path Session::next_path() {
  return lanes_ ? wire::Path{lanes_->next(path_.remote, io_.outlet, io_.now), path_.local} : path_;
}

// Snapshots go to a new address only once it has answered, so that they cannot be aimed at a bystander.
void Session::follow(const wire::Path& from, std::uint64_t answer) {
  if (from.remote == path_.remote || (from == probed_ && answer == challenge_)) {
    path_ = from;
    lanes_.reset();
    usual_source_ = false;
    probed_ = {};
    return;
  }
  if (!replies_.spend(kReplyRate, io_.now)) return;
  if (from != probed_) challenge_ = io_.entropy.draw<std::uint64_t>() | 1;  // 0 means none
  probed_ = from;
  send({.challenge = challenge_}, from);
}

// Whatever is put into a stream has to be read, however stale. So a reader that falls behind gets only a trickle until
// it has caught up, and then goes on from the live frame. Acknowledgements show that even behind a proxy's buffers.
bool Session::wants_snapshot() const {
  if (io_.is_hurried) return false;
  const bool is_stream = path_.remote.is_stream();
  const bool is_silent = io_.now - last_heard_ > kSilence;
  const bool is_behind = is_stream && baseline_ != wire::Frame{} && frame_ - baseline_ > kMostFramesInAStream;
  return !(is_silent || is_behind) || frame_.count % kTrickleInterval == 0;
}

void Session::send_snapshot(wire::Frame frame, Viewpoint viewpoint, const wire::Scene* baseline) {
  frame_ = frame;
  frame_time_ = io_.now;
  const wire::PacketNumber heard = heard_;
  heard_ = {};
  if (!wants_snapshot()) return;
  wire::Path path = next_path();
  if (path.remote.is_stream() && io_.outlet.is_backed_up(path.remote)) return;
  if (baseline == nullptr) {
    if (!wire::is_baseline(frame) || !wholes_.spend(kWholeSnapshotRate, io_.now)) return;
    ++io_.counters.whole_snapshots;
  }
  // A route can change, and a client does not see what comes from an address that it did not dial.
  if (baseline_ != wire::Frame{} && frame - baseline_ > kUnacknowledgedFrames) usual_source_ = false;
  if (usual_source_ && baseline != nullptr) path.local = {};
  const std::string_view snapshot = io_.snapshots.encoded({viewpoint, baseline}, io_.counters);
  if (snapshot.size() > wire::kMaxSnapshotBytes) return;  // a later one will fit
  ++io_.counters.snapshots;
  send({.snapshot = snapshot,
        .heard = heard,
        .presses_applied = presses.news(),
        .fragments_received = channel_.take_acknowledgement()},
       path);
}

void Session::notify(const wire::Notice& notice) {
  if (!channel_.send(wire::encode(notice))) close(wire::refusal("not_reading"));
}

void Session::mention(const wire::Notice& notice) {
  if (io_.now - last_heard_ < kSilence && channel_.queued() < wire::Channel::kWindow) notify(notice);
}

int Session::flush(int most) {
  // A silent client is tried again once it speaks.
  if (is_closed() || io_.now - last_heard_ >= kSilence) return 0;
  int sent = 0;
  for (; sent < most; ++sent) {
    const auto fragment = channel_.next_due(io_.now, round_trip_);
    if (!fragment) break;
    send({.fragments_received = channel_.take_acknowledgement(), .fragment = fragment}, next_path());
  }
  return sent;
}

void Session::keep_alive() {
  if (is_closed() || (io_.now - last_sent_ < kKeepAlive && !channel_.owes_acknowledgement())) return;
  send({.fragments_received = channel_.take_acknowledgement()}, next_path());
}

void Session::close(wire::Refusal goodbye) {
  if (is_closed()) return;
  goodbye_ = std::move(goodbye);
  closed_at_ = io_.now;
  // Several, because a server that is stopping will not be there to answer again.
  for (int copy = 0; copy < (goodbye_->reason == wire::Reason::shutdown ? 3 : 1); ++copy) say_goodbye();
}

void Session::say_goodbye() { send({.goodbye = goodbye_}, path_); }

void Session::send(const wire::ServerPacket& packet, const wire::Path& path) {
  last_sent_ = io_.now;
  io_.send(path, seal_.close(std::nullopt, io_.packets.encode(packet), io_.buffer));
}

}  // namespace mazechase::server
