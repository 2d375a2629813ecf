#include "client/core/client.hpp"

#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "common/protocol/absence.hpp"
#include "common/protocol/setup_codec.hpp"
#include "common/protocol/words/words.hpp"
#include "common/sim/step.hpp"
#include "common/text/text.hpp"

namespace mazechase::client {
namespace {

using namespace std::chrono_literals;
using wire::Reason;

constexpr wire::Duration kNoAnswer = 4s;
constexpr wire::Duration kSlowJoin = 30s;
constexpr wire::Duration kSilence = 3s;
constexpr wire::Duration kSuspension = 5s;
constexpr wire::Duration kBetweenDials = 500ms;  // of a transport that fails at once
constexpr wire::Duration kKeepAlive = 100ms;
constexpr wire::Duration kRepeatAfter = wire::kTickLength / 2;
constexpr wire::Duration kLossRemembered = 60s;
constexpr int kFirstDials = 3;
constexpr std::size_t kMaxRemarks = 8;
constexpr Term kConnectionLost = term("The connection to the server was lost.");

Message describe(const Stranger& stranger) {
  return msg(
      "This server's key has changed, to {key}. Its host may have set it up anew, or someone may be posing as it. The "
      "password has not been sent.",
      fingerprint(stranger.identity));
}

// The real token would let it take this player's seat on the real server. This one is always the same, so that the
// player gets back a seat there too.
wire::ResumeToken token_for(const Stranger& stranger, const wire::ResumeToken& real) {
  const wire::HashKey key{stranger.identity.bytes};
  return {wire::keyed_digest(key, wire::as_text(real)).bytes};
}

}  // namespace

Client::Client(ClientOptions options, wire::Uplink& uplink, wire::Entropy entropy, wire::Time now)
    : options_(std::move(options)),
      uplink_(uplink),
      entropy_(entropy),
      trying_since_(now),
      last_advance_(now),
      last_listing_(now) {
  if (!options_.join.resume_token) options_.join.resume_token = entropy_.draw<wire::ResumeToken>();
  for (std::string& name : options_.join.names) name = text::clean_name(name);
  options_.join.room = text::clean_name(options_.join.room, wire::kDefaultRoom);
  connect(now);
}

void Client::connect(wire::Time now) {
  retry_at_.reset();
  if (generation_ > 0) uplink_.renew();
  ++generation_;
  session_ = std::make_unique<Session>(uplink_, options_, entropy_, now);
}

void Client::reconnect(Trouble why, wire::Time now) {
  const bool was_in = status_ == Status::in_room || status_ == Status::listing;
  if (was_in) {
    ++counters_.disconnects;
    status_ = Status::reconnecting;
    trying_since_ = now;
  }
  if (was_in || why.reason != Reason::other) trouble_ = std::move(why);
  retry_at_ = trouble_.reason == Reason::other || trouble_.reason == Reason::room_closed ? now : now + 1s;
}

void Client::end(Trouble why) {
  if (status_ == Status::in_room) ++counters_.disconnects;
  status_ = Status::ended;
  trouble_ = std::move(why);
}

// Some reasons pass with time, and are worth another try by a client that has been in.
void Client::refused(const wire::Refusal& said, wire::Time now) {
  const Trouble refusal{said.reason, wire::in_words(said.wording, said.text), said.wording.code};
  bool passes = false;
  switch (refusal.reason) {
    case Reason::room_closed: return reconnect(refusal, now);  // it may have closed just as this client came in
    case Reason::other: passes = true; break;
    case Reason::shutdown: passes = options_.waits_for_restart; break;
    case Reason::server_full:
    case Reason::too_fast: passes = status_ == Status::reconnecting; break;
    default: break;
  }
  if (passes && admitted_) return reconnect(refusal, now);
  end(refusal);
}

void Client::receive(std::string_view datagram, wire::Time now, wire::Lane lane) {
  if (status_ == Status::ended || retry_at_ || now - last_advance_ > kSuspension) return;
  Connection& connection = session_->connection;
  const Connection::Incoming incoming = connection.receive(datagram, lane, now);
  if (incoming.refusal) return refused(*incoming.refusal, now);
  if (incoming.opened) introduce_self();
  if (incoming.after_a_gap) {
    ++counters_.gaps;
    last_loss_ = now;
  }
  const bool acknowledge = incoming.packet && take_snapshot(*incoming.packet, datagram.size(), now);
  for (const std::string& bytes : incoming.notices) {
    const auto notice = wire::decode_notice(bytes);
    if (notice && status_ != Status::ended) std::visit([this](const auto& kind) { on(kind); }, *notice);
  }
  if (acknowledge || connection.owes_answer()) transmit(now);
  if (!connection.is_settled()) connection.advance(now, controls().round_trip(), packet());
}

// Sends the join, but no secret to a server that has not proved the key that it is known by.
void Client::introduce_self() {
  Connection& connection = session_->connection;
  if (!options_.identity) options_.identity = connection.identity();
  wire::Join join = options_.join;
  if (connection.identity() != options_.identity) {
    if (!join.password.empty()) {
      stranger_ = {connection.identity()};
      return end({Reason::other, describe(*stranger_)});
    }
    join.resume_token = token_for({connection.identity()}, join.resume_token.value());
  }
  if (options_.device_key) {
    const wire::IdentityKey& server = connection.identity();
    join.device = wire::DeviceId{wire::keyed_digest(*options_.device_key, wire::as_text(server)).bytes};
  }
  connection.post(join);
}

void Client::line_closed(const Message& why, wire::Time now) {
  if (status_ == Status::ended || retry_at_) return;
  if (!admitted_) {
    // Safari can lose its first WebSocket to an address on the local network.
    if (generation_ >= kFirstDials) return end({Reason::other, why});
    retry_at_ = now + kBetweenDials / 2;
    trying_since_ = now;
    return;
  }
  const bool was_reconnecting = status_ == Status::reconnecting;
  reconnect({Reason::other, kConnectionLost}, now);
  if (was_reconnecting) retry_at_ = now + kBetweenDials;
}

// True if the server should hear of it at once.
bool Client::take_snapshot(const wire::ServerPacket& packet, std::size_t bytes, wire::Time now) {
  if (packet.snapshot.empty()) return false;
  ++counters_.snapshots;
  counters_.snapshot_bytes += bytes;
  const Mirror::Outcome outcome = session_->mirror.apply(packet.snapshot, now);
  if (outcome == Mirror::Outcome::mismatch) ++counters_.hash_mismatches;
  if (outcome != Mirror::Outcome::advanced) return outcome == Mirror::Outcome::mismatch;
  const wire::Frame frame = mirror().newest().frame;
  session_->controls.confirm(packet, frame, now);
  // A press that missed its frame is the only sign of loss on the way up.
  if (options_.predict && !controls().pending().empty() && controls().pending().front().frame <= frame)
    last_loss_ = now;
  return wire::is_baseline(frame);
}

wire::Time Client::advance(wire::Time now) {
  if (status_ != Status::ended) check_timeouts(now);
  last_advance_ = now;
  if (status_ == Status::ended) return now + 1s;
  if (retry_at_ && now < *retry_at_) return *retry_at_;
  if (retry_at_) connect(now);

  Session& session = *session_;
  if (status_ == Status::listing && now - last_listing_ >= 1s) {
    last_listing_ = now;
    request(wire::ListRooms{}, now);
  }
  if (session.controls.release_held(mirror().newest(), now)) transmit_presses(now);
  if (!session.connection.is_settled()) session.connection.advance(now, controls().round_trip(), packet());
  if (!session.connection.is_open()) return now + 50ms;
  session.connection.tend_lanes(now, packet());

  const auto next_packet = [&] {
    const bool repeating = session.repeats_left > 0 && !controls().pending().empty();
    return session.connection.last_sent() + (repeating ? kRepeatAfter : kKeepAlive);
  };
  if (now >= next_packet()) transmit(now);
  return next_packet();
}

void Client::check_timeouts(wire::Time now) {
  const Connection& connection = session_->connection;
  // Time spent asleep, as on a locked phone, is not time spent trying.
  const bool was_suspended = now - last_advance_ > kSuspension;
  if (was_suspended && status_ == Status::reconnecting) trying_since_ = now;
  const wire::Duration trying = now - trying_since_;
  was_answered_ = was_answered_ || connection.was_answered();
  if (status_ == Status::connecting && !was_answered_) {
    if (trying < kNoAnswer) return;
    return end(
        {Reason::other, msg("No answer from {server}. Check the address, that the server is running, and that its port "
                            "is open, for UDP or for TCP.",
                            options_.address)});
  }
  if (status_ == Status::connecting && trying > kSlowJoin)
    return end({Reason::other, msg("The server answered, but joining took too long.")});
  if (status_ == Status::reconnecting && trying > wire::kSeatWorthTrying)
    return end({trouble_.reason, sentences(trouble_.message, msg_in("of a server", "It has not come back."))});
  const bool silent = now - connection.last_heard() > kSilence || was_suspended;
  if (silent && !retry_at_) reconnect({Reason::other, kConnectionLost}, now);
}

void Client::press(sim::Seat seat, sim::Direction direction, wire::Time now, Controls::Timing timing) {
  if (status_ != Status::in_room || !seats_.has(seat) || direction == sim::Direction::none) return;
  session_->controls.set_timing(timing);
  if (session_->controls.press(seat, direction, mirror().newest(), now)) transmit_presses(now);
}

void Client::request(const wire::Request& request, wire::Time now) {
  if (status_ != Status::in_room && status_ != Status::listing) return;
  if (!session_->connection.post(request))
    remark(msg("That was not sent: too many requests are waiting for the server."));
  session_->connection.advance(now, controls().round_trip(), packet());
}

void Client::leave(wire::Time now) {
  if (status_ == Status::ended) return;
  status_ = Status::ended;
  trouble_ = {Reason::other, msg("You have left.")};
  wire::ClientPacket farewell = packet();
  farewell.leaving = true;
  for (int copy = 0; copy < 3; ++copy) session_->connection.send(farewell, now);
}

wire::ClientPacket Client::packet() const {
  wire::ClientPacket packet{.baseline = mirror().baseline()};
  controls().fill(packet);
  return packet;
}

void Client::transmit(wire::Time now) {
  session_->repeats_left = std::max(session_->repeats_left - 1, 0);
  session_->controls.sent(session_->connection.send(packet(), now), now);
}

// Every later packet repeats a press as well. Extra packets for it are worth their cost only on a line that loses some.
void Client::transmit_presses(wire::Time now) {
  transmit(now);
  if (lanes().flowing(now) > 1) transmit(now);  // a lane may be held up without its sender knowing
  session_->repeats_left = last_loss_ && now - *last_loss_ < kLossRemembered ? 3 : 0;
}

const wire::Scene* Client::scene() const {
  const wire::Scene& newest = mirror().newest();
  const bool fits = setup() && newest.frame != wire::Frame{} && newest.setup_id == session_->setup_id &&
                    sim::is_sound(newest.state, *setup());
  return fits ? &newest : nullptr;
}

void Client::remark(const Message& sentence) {
  if (remarks_.size() < kMaxRemarks) remarks_.push_back(sentence);
}

void Client::note_admission(Status status) {
  const wire::ServerRun run = session_->connection.server_run();
  if (server_run_ && *server_run_ != run)
    remark(msg("The server was restarted, so the match that was running is over."));
  server_run_ = run;
  if (status_ == Status::reconnecting && trouble_.reason == Reason::room_closed) remark(trouble_.message);
  status_ = status;
  admitted_ = true;
  trouble_ = {};
}

void Client::on(const wire::Roster& roster) {
  // A game that has crashed comes back by its token alone, and after a restart that opens the room unlocked.
  if (roster_.locked && !roster.locked) {
    leave(last_advance_);
    trouble_ = {Reason::not_locked, msg("The room has closed, and the one that has its name now is open to anyone.")};
    return;
  }
  const bool is_back = status_ == Status::reconnecting && server_run_ == session_->connection.server_run();
  if (is_back && !roster_.replay.empty() && roster.replay != roster_.replay)
    remark(msg("The match ended while you were away."));
  note_admission(Status::in_room);
  roster_ = roster;
  ++rosters_received_;
  if (!roster.secret.empty()) options_.join.password = roster.secret;
  seats_ = {};
  std::vector<std::string> names;
  for (const wire::RosterEntry& entry : roster.players) {
    if (!entry.yours || names.size() == wire::kMaxSeatsPerClient) continue;
    seats_.add(entry.seat);
    names.push_back(entry.name);
  }
  for (const wire::Waiting& waiting : roster.line) {
    if (waiting.yours) names = {waiting.name};
  }
  // A later session asks for what this one has come to hold.
  if (options_.join.intent == wire::Intent::screen) return;
  options_.join.intent = names.empty() ? wire::Intent::watch : wire::Intent::play;
  if (!names.empty()) options_.join.names = std::move(names);
}

void Client::on(const wire::SetupNotice& notice) try {
  session_->setup = std::make_shared<const sim::Setup>(wire::unpack_setup(notice.packed));
  session_->setup_id = notice.id;
} catch (const InputError& error) {
  end({Reason::version, msg("The server's match cannot be played here: {cause}.", error.message())});
}

void Client::on(const wire::RoomList& list) {
  room_list_ = list;
  if (status_ != Status::in_room) note_admission(Status::listing);
}

void Client::on(const wire::Remark& said) { remark(wire::in_words(said.wording, said.text)); }

void Client::on(const wire::Talk& talk) {
  if (talk_.size() == kMaxRemarks) talk_.erase(talk_.begin());
  talk_.push_back(talk);
}

void Client::on(const wire::Cheer& cheer) {
  if (cheers_.size() == wire::kMaxWaiting) cheers_.erase(cheers_.begin());
  cheers_.push_back(cheer);
}

void Client::on(const wire::ReplayPiece& piece) {
  ReplayFile& download = session_->download;
  if (piece.offset == 0) download = {piece.name, {}, piece.key};
  if (piece.name != download.name || piece.offset != download.bytes.size() || piece.data.empty()) return;
  download.bytes += piece.data;
  if (download.bytes.size() == piece.size) {
    fetched_ = std::exchange(download, {});
  } else {
    session_->connection.post(wire::FetchReplay{static_cast<std::uint32_t>(download.bytes.size())});
  }
}

}  // namespace mazechase::client
