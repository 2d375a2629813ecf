// Takes replays and scores from the tick thread, and writes them on a thread of its own.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include <deque>
#include "common/link/time.hpp"
#include "server/store/data_folder.hpp"

namespace mazechase::server {

// After a write that may work later, the rest of that replay waits in the queue. One that meets a full queue or a
// lasting failure is left as far as it got, which still plays, and its scores are not kept. The match goes on.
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

  enum class Chance : bool { one_of_many, last };

  struct Job {
    Ticket ticket;
    Work work;
  };

  static std::size_t weight_of(const Job& job);
  bool has_room(const Ticket& ticket);
  void enqueue(Job job);
  void work();
  void take(Job job);
  void retry_stalled(Chance chance);
  bool perform(const Job& job, Chance chance);
  void write(const Job& job);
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
  std::map<std::string, std::deque<Job>> stalled_;  // by replay; the first of each has failed for now
  std::string trouble_;                             // with the database, so that a lasting one is logged once

  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> queue_;
  wire::Allowance log_lines_;
  bool urgent_ = false;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace mazechase::server
