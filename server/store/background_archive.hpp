// Takes replays and scores from the tick thread, and writes them on a thread of its own.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include "common/link/time.hpp"
#include "server/store/data_folder.hpp"

namespace mazechase::server {

// A replay that meets a full queue or a failed write is left as far as it got, which still plays, and its scores are
// not kept. The match goes on.
class BackgroundArchive final : public Archive {
 public:
  static constexpr std::size_t kMaxQueuedBytes = std::size_t{8} << 20;

  BackgroundArchive(std::unique_ptr<Disk> disk, Journal& journal, std::size_t max_queued_bytes = kMaxQueuedBytes);
  // Waits until everything is written.
  ~BackgroundArchive() override;

  Ticket open(const MatchLabel& label) override;
  void append(const Ticket& ticket, std::string bytes) override;
  void close(const Ticket& ticket, MatchOutcome outcome) override;

  [[nodiscard]] std::uint64_t errors() const { return errors_; }
  [[nodiscard]] std::size_t queued_bytes() const { return queued_bytes_; }

 private:
  using Work = std::variant<MatchLabel, std::string, std::optional<MatchOutcome>>;

  struct Job {
    Ticket ticket;
    Work work;
  };

  static std::size_t weight_of(const Job& job);
  bool has_room(const Ticket& ticket);
  void enqueue(Job job);
  void work();
  void perform(const Job& job);
  bool tend();
  void park();
  void report(std::string_view what, const std::string& name, std::string_view why);

  std::unique_ptr<Disk> disk_;
  Journal& journal_;
  std::size_t max_queued_bytes_;
  std::atomic<std::uint64_t> errors_ = 0;
  std::atomic<std::size_t> queued_bytes_ = 0;

  // The tick thread's.
  wire::Entropy entropy_ = wire::Entropy::from_system();
  std::map<std::string, bool> overflowed_;  // true if not even its start was queued

  // The writer's.
  std::set<std::string> failed_;
  std::string trouble_;  // with the database, so that a lasting one is logged once

  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> queue_;
  wire::Allowance log_lines_;
  bool urgent_ = false;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace mazechase::server
