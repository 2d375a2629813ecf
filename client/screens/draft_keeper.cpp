#include "client/screens/draft_keeper.hpp"

#include "client/profile/my_mazes.hpp"
#include "common/base/input_error.hpp"

namespace mazechase::view {

void DraftKeeper::save(Profile& profile, const Draft& draft) {
  if (is_elsewhere()) {
    home_.save_elsewhere(draft.to_file(), false);
  } else if (home_.is_one_of_mine) {
    MyMazes(profile).save(home_.name, draft.to_file());
  } else {
    home_ = {MyMazes(profile).add(home_.name, draft.to_file()), true};
  }
  is_hasty_ = true;
  failure_.clear();
}

void DraftKeeper::follow(Profile& profile, const Draft& draft) try {
  if (std::exchange(saved_, draft.revision()) != draft.revision()) save(profile, draft);
} catch (const InputError& error) {
  failure_ = error.what();
}

void DraftKeeper::finish(Profile& profile, const Draft& draft) {
  if (!failure_.empty()) save(profile, draft);
  if (!std::exchange(is_hasty_, false)) return;
  is_elsewhere() ? home_.save_elsewhere(draft.to_file(), true) : MyMazes(profile).make_last(home_.name);
}

void DraftKeeper::rename(Profile& profile, const Draft& draft, const std::string& wish) {
  MyMazes mazes(profile);
  home_ = {home_.is_one_of_mine ? mazes.rename(home_.name, wish) : mazes.add(wish, draft.to_file()), true};
}

void DraftKeeper::discard(Profile& profile) {
  if (home_.is_one_of_mine) MyMazes(profile).remove(home_.name);
  is_hasty_ = false;
  failure_.clear();
}

}  // namespace mazechase::view
