// What `mazechase-maze check` would say of a draft, cell by cell.
#pragma once

#include "client/editor/draft.hpp"
#include "common/base/message.hpp"

namespace mazechase::view {

struct Review {
  struct Note {
    sim::Cell cell;
    bool is_error = false;
    Message cause;
  };

  explicit Review(const Draft& draft);

  [[nodiscard]] bool is_playable() const { return notes.empty() || !notes.front().is_error; }
  // Null if there is none.
  [[nodiscard]] const Note* note_on(sim::Cell cell) const;

  std::uint64_t revision;
  std::optional<char> foreign_wall;  // an unknown mark that stands where walls should
  std::vector<Note> notes;           // errors first
  Draft::Rows completed;             // with the marks that a match would supply
  int food = 0;
};

}  // namespace mazechase::view
