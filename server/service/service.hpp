// The core with sockets, a clock and a disk. mazechase-server runs one, and so does a game that hosts.
#pragma once

#include "common/net/listening/search_listener.hpp"
#include "common/os/clock.hpp"
#include "common/os/locked_file.hpp"
#include "server/core/core.hpp"
#include "server/service/background_workshop.hpp"
#include "server/service/descriptor_budget.hpp"
#include "server/service/load_meter.hpp"
#include "server/service/report.hpp"
#include "server/service/transports.hpp"
#include "server/store/background_archive.hpp"
#include "server/store/room_files.hpp"

namespace mazechase::server {

struct ServiceConfig {
  std::string bind;  // empty: every address
  std::uint16_t port = wire::kDefaultPort;
  CoreConfig core;
  std::optional<StorageConfig> storage;  // without it nothing is saved
  bool may_unlock = false;               // a folder whose matches were played behind a password
  std::string udp_bind;                  // empty: the same as `bind`

  [[nodiscard]] const std::string& udp_address() const { return udp_bind.empty() ? bind : udp_bind; }
};

class Service final : public Control {
 public:
  // Throws InputError, naming what stands in the way.
  Service(const ServiceConfig& config, Journal& journal);

  // Ticks on the calling thread until it is stopped, or has drained.
  void run();

  // Tells the clients and ends the replays; then run() returns. From any thread.
  void stop();

  // Starts no more matches, and stops once the running ones are over, or after `grace`. From the loop's thread.
  void drain(wire::Duration grace);

  // Waits until everything is on disk. After run().
  void flush() { archive_.reset(); }

  // What a router forwards here, which links from outside then lead to. From any thread, and without waiting.
  void set_opening(const wire::Opening& opening);

  // These two before run().
  void lock() {
    core_.lock();
    publish(os::now());
  }
  void set_page(wire::PageLocation page) { core_.set_page(std::move(page)); }

  net::WebSocketHub& websockets() { return transports_.websockets; }
  net::Loop& loop() { return loop_; }
  [[nodiscard]] std::uint16_t port() const { return transports_.udp.port(); }
  [[nodiscard]] const wire::IdentityKey& identity() const { return core_.identity(); }
  [[nodiscard]] const DescriptorBudget& descriptors() const { return descriptors_; }
  [[nodiscard]] int receive_buffer_bytes() const { return transports_.udp.receive_buffer_bytes(); }

  [[nodiscard]] std::shared_ptr<const Report> report() const override;
  [[nodiscard]] std::uint64_t storage_errors() const override { return storage_errors_; }
  [[nodiscard]] std::size_t storage_queue_bytes() const override { return storage_queue_bytes_; }
  [[nodiscard]] const ReplayKeys& replay_keys() const override { return core_.replay_keys(); }
  std::optional<bool> command(std::function<bool(Core&)> work) override;

 private:
  // What is worth a new report before its time.
  struct Census {
    std::uint64_t joins = 0;
    std::uint64_t matches = 0;
    std::size_t clients = 0;
    std::size_t rooms = 0;

    bool operator==(const Census&) const = default;
  };

  void wake();
  void wake_if_idle();
  void answer_search(const wire::Path& from, std::string_view datagram);
  void publish(wire::Time now);
  void finish();

  Journal& journal_;
  DescriptorBudget descriptors_;
  net::Loop loop_;
  Transports transports_;
  net::SearchListener searches_;
  std::unique_ptr<os::LockedFile> folder_lock_;
  std::unique_ptr<BackgroundArchive> archive_;
  BackgroundWorkshop workshop_;
  std::unique_ptr<RoomFiles> room_files_;
  Core core_;

  std::optional<wire::Time> due_;
  std::optional<wire::Time> stop_by_;
  wire::Opening opening_;
  LoadMeter load_;
  Histogram tick_time_;
  Histogram tick_lateness_;
  wire::Time published_;
  Census published_census_;

  std::atomic<std::uint64_t> storage_errors_ = 0;
  std::atomic<std::size_t> storage_queue_bytes_ = 0;
  mutable std::mutex report_mutex_;
  std::shared_ptr<const Report> report_;
};

}  // namespace mazechase::server
