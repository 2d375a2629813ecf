#include "server/core/session.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;

constexpr wire::Rate kPacketRate{3ms, 300};
constexpr wire::Rate kRequestRate{50ms, 40};
constexpr wire::Rate kReplyRate{50ms, 4};
constexpr wire::Rate kWholeSnapshotRate{200ms, 30};
constexpr int kUnacknowledgedFrames = sim::kTicksPerSecond / 2;
constexpr std::uint32_t kSilentInterval = sim::kTicksPerSecond / 2;

}  // namespace

Session::Session(wire::SessionId id, const Arrival& arrival, wire::Time now)
    : seal_(arrival.keys),
      path_(arrival.path),
      usual_source_(arrival.usual_source),
      last_heard_(now),
      last_sent_(now),
      id_(id),
      client_key_(arrival.client_key),
      server_key_(arrival.server_key) {}

Session::Delivery Session::receive(const wire::Envelope& envelope, const wire::Path& from, Context& context) {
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
  if (!context.packets.decode(opened.plain, packet)) return drop(Drop::bad_value);
  if (is_closed()) {
    if (!packet.leaving && replies_.spend(kReplyRate, context.now)) say_goodbye(context);
    return {};
  }
  if (packet.baseline > frame_ || (packet.fragments_received && !channel_.acknowledge(*packet.fragments_received))) {
    return drop(Drop::future_acknowledgement);
  }

  last_heard_ = context.now;
  if (heard_ == wire::PacketNumber{} || envelope.number < heard_) heard_ = envelope.number;
  presses.accept(packet, member.seats, frame_, context.counters);
  Delivery delivery{{}, packet.leaving};
  if (packet.fragment && !channel_.receive(*packet.fragment, delivery.requests)) {
    close({wire::Reason::bad_request, "A request was longer than the server accepts."}, context);
    return drop(Drop::bad_value);
  }
  std::erase_if(delivery.requests, [&](const std::string&) {
    const bool allowed = requests_.spend(kRequestRate, context.now);
    if (!allowed) context.counters.count(Drop::rate_limited);
    return !allowed;
  });
  if (opened.outcome == Outcome::newest) {
    note_baseline(packet.baseline, context);
    if (from != path_) follow(from, packet.challenge, context);
  }
  return delivery;
}

void Session::note_baseline(wire::Frame baseline, Context& context) {
  if (std::exchange(baseline_, baseline) >= baseline) return;
  const wire::Duration sample = context.now - frame_time_ + (frame_ - baseline) * wire::kTickLength;
  round_trip_ += round_trip_ == wire::Duration{} ? sample : (sample - round_trip_) / 8;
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
  if (std::exchange(probed_, from) != from) challenge_ = context.entropy.draw<std::uint64_t>() | 1;
  send({.challenge = challenge_}, from, context);
}

void Session::send_snapshot(wire::Frame frame, const wire::Baselines& baselines, Context& context) {
  frame_ = frame;
  frame_time_ = context.now;
  const wire::PacketNumber heard = std::exchange(heard_, {});
  if (context.now - last_heard_ > 1s && frame.count % kSilentInterval != 0) return;
  const wire::Scene* const baseline = baselines.find(baseline_);
  if (baseline == nullptr) {
    if (!wire::is_baseline(frame) || !wholes_.spend(kWholeSnapshotRate, context.now)) return;
    ++context.counters.whole_snapshots;
  }
  // A route can change, and a client does not see what comes from an address that it did not dial.
  if (baseline_ != wire::Frame{} && frame - baseline_ > kUnacknowledgedFrames) usual_source_ = false;
  ++context.counters.snapshots;
  send({.snapshot = context.snapshots.against(baseline, context.counters),
        .heard = heard,
        .presses_applied = presses.news(),
        .fragments_received = channel_.take_acknowledgement()},
       usual_source_ && baseline != nullptr ? wire::Path{path_.remote, {}} : path_, context);
}

void Session::notify(std::string_view notice, Context& context) {
  if (!channel_.send(notice))
    close({wire::Reason::too_fast, "The client asked for more than it was reading."}, context);
}

void Session::flush(int& budget, Context& context) {
  const wire::Duration resend_after = std::max<wire::Duration>(round_trip_ * 3 / 2, 120ms);
  // A silent client is tried again once it speaks.
  for (; budget > 0 && !is_closed() && context.now - last_heard_ < 1s; --budget) {
    const auto fragment = channel_.next_due(context.now, resend_after);
    if (!fragment) return;
    send({.fragments_received = channel_.take_acknowledgement(), .fragment = fragment}, path_, context);
  }
}

void Session::keep_alive(Context& context) {
  if (is_closed() || (context.now - last_sent_ < 250ms && !channel_.owes_acknowledgement())) return;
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
  context.send(path, seal_.close(std::nullopt, context.packets.encode(packet), context.buffer));
}

}  // namespace mazechase::server
