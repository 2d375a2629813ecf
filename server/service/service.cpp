#include "server/service/service.hpp"

#include <future>

#include "common/os/clock.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "server/store/server_files.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;

constexpr wire::Duration kReportInterval = 500ms;
constexpr wire::Duration kReportAfterChange = 50ms;

class NoDisk final : public Disk {
  void open(const Archive::Ticket& /*ticket*/, const MatchLabel& /*label*/) override {}
  void append(const std::string& /*name*/, std::string_view /*bytes*/) override {}
  void close(const std::string& /*name*/, const std::optional<MatchOutcome>& /*outcome*/) override {}
};

std::unique_ptr<Disk> disk_for(const ServiceConfig& config) {
  if (config.storage) return std::make_unique<DataFolder>(*config.storage);
  return std::make_unique<NoDisk>();
}

void keep_password_note(const ServiceConfig& config, Journal& journal) try {
  if (!config.core.password.empty()) return note_password(*config.storage);
  if (!config.may_unlock) refuse_to_open_up(*config.storage);
  std::filesystem::remove(config.storage->password_note());
} catch (const os::FileError& error) {
  journal.write(Journal::Level::error, "not_saved",
                {{"what", "the note that there is a password"}, {"why", error.what()}});
}

std::unique_ptr<os::LockedFile> lock_for(const ServiceConfig& config, Journal& journal) {
  if (!config.storage || config.storage->is_guest()) return nullptr;
  auto lock = claim_folder(*config.storage);
  keep_password_note(config, journal);
  return lock;
}

CoreConfig completed(const ServiceConfig& config, Journal& journal) {
  CoreConfig core = config.core;
  core.seconds_since_1970 = os::seconds_since_1970();
  if (config.storage) core.identity = load_identity(*config.storage, journal);
  return core;
}

// A few more than there may be sessions, so that the core gets to tell a client in words that the server is full.
net::WebSocketLimits websocket_limits(const CoreConfig& core, const DescriptorBudget& descriptors) {
  return {.connections = std::min(core.max_clients + 2 * kSpareSessions, descriptors.websockets),
          .per_address = core.max_clients_per_ip + 2 * kSpareSessions,
          .descriptors = descriptors.websockets};
}

}  // namespace

Service::Service(const ServiceConfig& config, Journal& journal)
    : journal_(journal),
      descriptors_(os::descriptor_limit()),
      transports_(loop_, config.udp_address(), config.port, websocket_limits(config.core, descriptors_),
                  [this] { loop_.post([this] { wake_if_idle(); }); }),
      searches_(loop_, config.udp_address(), port(), std::bind_front(&Service::answer_search, this)),
      folder_lock_(lock_for(config, journal)),
      archive_(std::make_unique<BackgroundArchive>(disk_for(config), journal)),
      core_(completed(config, journal), wire::Entropy::from_system(), transports_, *archive_, journal) {
  core_.set_workshop(workshop_);
  if (config.storage) {
    room_files_ = std::make_unique<RoomFiles>(config.storage->rooms(), journal);
    core_.set_keeper(*room_files_);
  }
  for (const wire::Host& host : config.storage ? load_bans(*config.storage) : std::set<wire::Host>()) core_.ban(host);
  publish(os::now());
}

void Service::run() {
  loop_.post([this] { wake(); });
  loop_.run();
}

void Service::stop() {
  loop_.post([this] { finish(); });
}

void Service::drain(wire::Duration grace) {
  core_.drain();
  stop_by_ = os::now() + grace;
  journal_.info("draining", {{"rooms", std::to_string(core_.room_count())}});
  wake();
}

void Service::set_opening(const wire::Opening& opening) {
  loop_.post([this, opening] { opening_ = opening; });
}

void Service::finish() {
  core_.shut_down(os::now());
  transports_.flush(due_);
  loop_.stop();
}

void Service::wake_if_idle() {
  if (!due_) wake();
}

void Service::answer_search(const wire::Path& from, std::string_view datagram) {
  core_.receive(from, datagram, os::now());
  transports_.udp.flush();
}

void Service::wake() {
  const wire::Time start = os::now();
  const bool on_schedule = due_ && start >= *due_;
  if (on_schedule) tick_lateness_.add(start - *due_);
  const auto receive = [&](const wire::Path& from, std::string_view datagram) { core_.receive(from, datagram, start); };
  transports_.udp.drain(receive);
  transports_.websockets.drain(receive, [&](wire::ConnectionId connection) { core_.connection_closed(connection); });
  due_ = core_.advance(start);
  transports_.flush(due_);

  const Census census{core_.counters().joins, core_.counters().matches, core_.client_count(), core_.room_count()};
  const bool changed = census != published_census_;
  if (start - published_ >= (changed ? kReportAfterChange : kReportInterval) || (changed && !due_)) {
    published_census_ = census;
    publish(start);
  }
  const wire::Time end = os::now();
  if (on_schedule) tick_time_.add(end - start);
  load_.add_websocket_time(transports_.websockets.take_busy_time());
  load_.add(start, end);
  core_.set_load(load_.load());

  if (stop_by_ && (core_.room_count() == 0 || end >= *stop_by_)) return finish();
  loop_.wake_at(due_.value_or(published_ + kReportInterval), [this] { wake(); });
  if (!due_) transports_.udp.when_readable([this] { wake(); });
}

void Service::publish(wire::Time now) {
  published_ = now;
  core_.set_date(os::seconds_since_1970());
  storage_errors_ = archive_->errors();
  storage_queue_bytes_ = archive_->queued_bytes();
  auto report = std::make_shared<const Report>(
      Report{now, core_.status(), load_.overloaded(), tick_time_, tick_lateness_, transports_.udp.kernel_drops(),
             transports_.udp.send_failures(), transports_.websockets.counters(), opening_});
  const std::scoped_lock lock(report_mutex_);
  report_.swap(report);
}

std::shared_ptr<const Report> Service::report() const {
  const std::scoped_lock lock(report_mutex_);
  return report_;
}

std::optional<bool> Service::command(std::function<bool(Core&)> work) {
  // Whichever thread takes it first decides: the work is then either done and answered, or neither.
  struct Errand {
    std::atomic_flag is_taken;
    std::promise<bool> result;
  };
  const auto errand = std::make_shared<Errand>();
  std::future<bool> answer = errand->result.get_future();
  loop_.post([this, errand, work = std::move(work)] {
    if (errand->is_taken.test_and_set()) return;
    const bool done = work(core_);
    transports_.flush(due_);
    publish(os::now());
    errand->result.set_value(done);
  });
  if (answer.wait_for(1s) != std::future_status::ready && !errand->is_taken.test_and_set()) return std::nullopt;
  return answer.get();
}

}  // namespace mazechase::server
