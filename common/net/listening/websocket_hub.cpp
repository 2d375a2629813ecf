#include "common/net/listening/websocket_hub.hpp"

#include <boost/asio/post.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include <atomic>
#include "common/link/uplink.hpp"
#include "common/net/listening/websocket_peer.hpp"
#include "common/os/clock.hpp"

namespace mazechase::net {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;

constexpr wire::Duration kReadAhead = 700us;  // of the tick thread's drain
constexpr wire::Duration kLongestRest = 4ms;  // about a slice
constexpr wire::Duration kLongestPoll = 3ms;  // before new orders get their turn
constexpr wire::Duration kSweepInterval = 500ms;
constexpr wire::Duration kLongestFarewell = 200ms;
constexpr wire::Duration kLongestRound = 200ms;  // one that takes longer is the machine's doing, and not load
constexpr std::size_t kMostLetters = 1 << 15;
constexpr std::size_t kMostBytes = std::size_t{4} << 20;

// What one thread has for the other. Its buffers go back and forth, so that the steady state allocates nothing.
class Mail {
 public:
  enum class Kind : std::uint8_t { datagram, backed_up, caught_up, closed };

  struct Letter {
    Kind kind = Kind::datagram;
    wire::Endpoint peer;
    std::uint32_t size = 0;
  };

  [[nodiscard]] bool is_empty() const { return letters_.empty(); }
  [[nodiscard]] bool is_full() const { return letters_.size() >= kMostLetters || bytes_.size() >= kMostBytes; }

  // Past the bound datagrams are lost. The other kinds are a few to a connection, and none is let in while it is full.
  void add(Kind kind, const wire::Endpoint& peer, std::string_view datagram = {}) {
    if (kind == Kind::datagram && is_full()) return;
    letters_.push_back({kind, peer, static_cast<std::uint32_t>(datagram.size())});
    bytes_ += datagram;
  }

  void take_over(Mail& other) {
    if (is_empty()) return std::swap(*this, other);
    other.empty_out([&](const Letter& letter, std::string_view datagram) { add(letter.kind, letter.peer, datagram); });
  }

  template <class Visit>
  void empty_out(Visit visit) {
    std::string_view rest = bytes_;
    for (const Letter& letter : letters_) {
      visit(letter, rest.substr(0, letter.size));
      rest.remove_prefix(letter.size);
    }
    letters_.clear();
    bytes_.clear();
  }

 private:
  std::vector<Letter> letters_;
  std::string bytes_;
};

}  // namespace

class WebSocketHub::Parts final : WebSocketPeer::Owner {
 public:
  Parts(WebSocketLimits limits, std::function<void()> on_news)
      : limits_(limits), on_news_(std::move(on_news)), thread_([this] { run(); }) {}

  ~Parts() override {
    std::unique_lock lock(mutex_);
    is_stopping_ = true;
    wake_hub(lock);
    thread_.join();
  }

  bool reserve(const wire::Host& peer, Purpose purpose) {
    const std::scoped_lock lock(mutex_);
    std::multiset<wire::Host>& origins = origins_for(purpose);
    const bool is_further = purpose == Purpose::further_lane;
    const int share = is_further ? static_cast<int>(wire::kMostLanes) - 1 : 1;
    const bool has_room =
        std::ssize(origins) < std::int64_t{limits_.connections} * share &&
        static_cast<int>(origins.count(peer.subscriber())) < std::int64_t{limits_.per_address} * share &&
        static_cast<int>(open_count()) < limits_.descriptors / (is_further ? 2 : 1) && !shared_news_.is_full();
    if (has_room) origins.insert(peer.subscriber());
    refused_ += has_room ? 0 : 1;
    return has_room;
  }

  void adopt(os::SocketHandle handle, bool is_v6, wire::Endpoint endpoint, Purpose purpose, HttpRequest request) {
    asio::post(context_, [this, handle, is_v6, endpoint, purpose, request = std::move(request)]() mutable {
      WebSocketPeer::Socket socket(context_);
      boost::system::error_code error;
      socket.assign(is_v6 ? asio::ip::tcp::v6() : asio::ip::tcp::v4(), handle, error);
      if (error) os::close_socket(handle);  // accepting then fails, and frees its place
      endpoint.transport = wire::Transport::websocket;
      endpoint.connection = wire::ConnectionId{++connections_made_};
      const auto peer = std::make_shared<WebSocketPeer>(std::move(socket), endpoint, static_cast<Owner&>(*this));
      peers_.emplace(endpoint.connection, peer);
      if (purpose == Purpose::further_lane) further_lanes_.insert(endpoint.connection);
      peer->accept(request);
    });
  }

  void send(wire::ConnectionId connection, std::string_view datagram) {
    draft_.add(Mail::Kind::datagram, {.connection = connection}, datagram);
  }

  void flush(std::optional<wire::Time> next_drain) {
    std::unique_lock lock(mutex_);
    next_drain_ = next_drain;
    if (!next_drain && !shared_news_.is_empty()) on_news_();
    if (draft_.is_empty()) return;
    shared_orders_.take_over(draft_);
    wake_hub(lock);
  }

  void drain(const Receiver& receiver, const std::function<void(wire::ConnectionId)>& on_closed) {
    {
      const std::scoped_lock lock(mutex_);
      delivered_.take_over(shared_news_);
    }
    delivered_.empty_out([&](const Mail::Letter& letter, std::string_view datagram) {
      const wire::ConnectionId connection = letter.peer.connection;
      if (letter.kind == Mail::Kind::datagram) return receiver({letter.peer, {}}, datagram);
      if (letter.kind == Mail::Kind::backed_up) {
        backed_up_.insert(connection);
      } else {
        backed_up_.erase(connection);
      }
      if (letter.kind == Mail::Kind::closed) on_closed(connection);
    });
  }

  [[nodiscard]] bool is_backed_up(wire::ConnectionId connection) const { return backed_up_.contains(connection); }

  wire::Duration take_busy_time() { return wire::Duration(busy_.exchange(0)); }

  [[nodiscard]] WebSocketCounters counters() const {
    const std::scoped_lock lock(mutex_);
    return {open_count(), refused_, expelled_};
  }

 private:
  std::multiset<wire::Host>& origins_for(Purpose purpose) {
    return purpose == Purpose::first_lane ? origins_ : further_origins_;
  }
  [[nodiscard]] std::size_t open_count() const { return origins_.size() + further_origins_.size(); }

  // It waits in one of two ways.
  void wake_hub(std::unique_lock<std::mutex>& lock) {
    const bool waits_for_sockets = waits_for_sockets_;
    lock.unlock();
    if (waits_for_sockets) return asio::post(context_, [] {});
    wake_.notify_one();
  }

  void run() {
    const auto keep_running = asio::make_work_guard(context_);
    for (bool stops = false; !stops;) {
      {
        const std::scoped_lock lock(mutex_);
        waits_for_sockets_ = false;
        stops = is_stopping_;
        orders_.take_over(shared_orders_);
      }
      const wire::Time start = os::now();
      const bool caught_up = write_and_read();
      sweep();
      busy_ += std::min(os::now() - start, kLongestRound).count();
      hand_over_and_wait(caught_up && !stops);
    }
    say_farewell();
  }

  // False if there was more to do than time for.
  bool write_and_read() {
    const wire::Time start = os::now();
    orders_.empty_out([&](const Mail::Letter& letter, std::string_view datagram) {
      const auto found = peers_.find(letter.peer.connection);
      if (found == peers_.end()) return;
      found->second->send(datagram, start);
      if (found->second->has_just_backed_up()) news_.add(Mail::Kind::backed_up, found->second->endpoint());
    });

    constexpr int kHandlersPerLook = 64;
    const wire::Time end = os::now() + kLongestPoll;
    bool caught_up = true;
    for (int handlers = 1; caught_up && context_.poll_one() > 0; ++handlers)
      caught_up = handlers % kHandlersPerLook != 0 || os::now() < end;
    return caught_up;
  }

  void sweep() {
    const wire::Time now = os::now();
    if (now - last_sweep_ < kSweepInterval) return;
    last_sweep_ = now;
    for (const auto& entry : peers_) entry.second->check_silence(now, limits_.silence);
  }

  void hand_over_and_wait(bool may_wait) {
    std::unique_lock lock(mutex_);
    if (!news_.is_empty()) {
      shared_news_.take_over(news_);
      if (!next_drain_) on_news_();
    }
    const auto has_orders = [&] { return is_stopping_ || !shared_orders_.is_empty(); };
    if (!may_wait || has_orders()) return;

    if (next_drain_ && !peers_.empty()) {
      // While the ticks run, waking for each message would cost more than reading it.
      const wire::Time now = os::now();
      wire::Time next_read = *next_drain_ - kReadAhead;
      if (next_read <= now) next_read = std::max(next_read + kLongestRest, now + kReadAhead);
      wake_.wait_until(lock, std::min(next_read, now + kLongestRest), has_orders);
      return;
    }
    waits_for_sockets_ = true;
    lock.unlock();
    if (peers_.empty()) {
      context_.run_one();
    } else {
      context_.run_one_for(kSweepInterval);
    }
  }

  void say_farewell() {
    for (const auto& entry : peers_) entry.second->close(boost::beast::websocket::close_code::going_away);
    const wire::Time end = os::now() + kLongestFarewell;
    while (!peers_.empty() && os::now() < end) context_.run_one_until(end);
    peers_.clear();
  }

  void on_datagram(const WebSocketPeer& peer, std::string_view datagram) override {
    news_.add(Mail::Kind::datagram, peer.endpoint(), datagram);
  }
  void on_caught_up(const WebSocketPeer& peer) override { news_.add(Mail::Kind::caught_up, peer.endpoint()); }

  void on_closed(const WebSocketPeer& peer) override {
    news_.add(Mail::Kind::closed, peer.endpoint());
    peers_.erase(peer.endpoint().connection);
    const bool is_further = further_lanes_.erase(peer.endpoint().connection) > 0;
    const std::scoped_lock lock(mutex_);
    std::multiset<wire::Host>& origins = origins_for(is_further ? Purpose::further_lane : Purpose::first_lane);
    origins.erase(origins.find(peer.endpoint().host.subscriber()));
    expelled_ += peer.was_expelled() ? 1 : 0;
  }

  const WebSocketLimits limits_;
  const std::function<void()> on_news_;
  asio::io_context context_{1};

  // The tick thread's.
  Mail draft_;
  Mail delivered_;
  std::set<wire::ConnectionId> backed_up_;

  // The hub's.
  Mail orders_;
  Mail news_;
  boost::unordered_flat_map<wire::ConnectionId, std::shared_ptr<WebSocketPeer>> peers_;
  std::set<wire::ConnectionId> further_lanes_;
  std::uint64_t connections_made_ = 0;
  wire::Time last_sweep_;

  std::atomic<wire::Duration::rep> busy_ = 0;

  // Shared. The lock is never held over a system call on a socket.
  mutable std::mutex mutex_;
  std::condition_variable wake_;
  Mail shared_orders_;
  Mail shared_news_;
  std::optional<wire::Time> next_drain_;
  std::multiset<wire::Host> origins_;
  std::multiset<wire::Host> further_origins_;
  std::uint64_t refused_ = 0;
  std::uint64_t expelled_ = 0;
  bool waits_for_sockets_ = false;
  bool is_stopping_ = false;

  std::thread thread_;
};

WebSocketHub::WebSocketHub(WebSocketLimits limits, std::function<void()> on_news)
    : parts_(std::make_unique<Parts>(limits, std::move(on_news))) {}
WebSocketHub::~WebSocketHub() = default;

bool WebSocketHub::reserve(const wire::Host& peer, Purpose purpose) { return parts_->reserve(peer, purpose); }

void WebSocketHub::adopt(os::SocketHandle socket, bool is_v6, const wire::Endpoint& peer, Purpose purpose,
                         HttpRequest request) {
  parts_->adopt(socket, is_v6, peer, purpose, std::move(request));
}

void WebSocketHub::send(wire::ConnectionId connection, std::string_view datagram) {
  parts_->send(connection, datagram);
}
void WebSocketHub::flush(std::optional<wire::Time> next_drain) { parts_->flush(next_drain); }

void WebSocketHub::drain(const Receiver& receiver, const std::function<void(wire::ConnectionId)>& on_closed) {
  parts_->drain(receiver, on_closed);
}

bool WebSocketHub::is_backed_up(wire::ConnectionId connection) const { return parts_->is_backed_up(connection); }
wire::Duration WebSocketHub::take_busy_time() { return parts_->take_busy_time(); }

WebSocketCounters WebSocketHub::counters() const { return parts_->counters(); }

}  // namespace mazechase::net
