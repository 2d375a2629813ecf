#include "client/screens/editor/draft_keeper.hpp"

#include <fmt/format.h>
#include "client/profile/my_mazes.hpp"
#include "common/base/input_error.hpp"

namespace mazechase::view {

void DraftKeeper::let_go_if_changed(Profile& profile) {
  if (home_.is_one_of_mine && MyMazes(profile).has_changed(home_.name, home_.last_seen)) home_.is_one_of_mine = false;
}

void DraftKeeper::save(Profile& profile, const Draft& draft) {
  const std::string file = draft.to_file();
  let_go_if_changed(profile);
  if (is_elsewhere()) {
    news_ += home_.save_elsewhere(file, false);
  } else if (home_.is_one_of_mine) {
    MyMazes(profile).save(home_.name, file);
  } else {
    const std::string name = MyMazes(profile).add(home_.name, file);
    if (!home_.last_seen.empty())
      news_ = tr("{maze} was changed elsewhere, so it stays as it is. Your drawing is now {other}.", home_.name, name);
    home_ = {name, true};
  }
  home_.last_seen = file;
  is_hasty_ = true;
  failure_ = {};
}

void DraftKeeper::follow(Profile& profile, const Draft& draft) try {
  if (std::exchange(saved_, draft.revision()) != draft.revision()) save(profile, draft);
} catch (const InputError& error) {
  failure_ = error.message();
}

void DraftKeeper::finish(Profile& profile, const Draft& draft) {
  if (!failure_.empty()) save(profile, draft);
  if (!std::exchange(is_hasty_, false)) return;
  if (is_elsewhere()) {
    home_.save_elsewhere(draft.to_file(), true);
  } else if (home_.is_one_of_mine) {
    MyMazes(profile).make_last(home_.name);
  }
}

void DraftKeeper::rename(Profile& profile, const Draft& draft, const std::string& wish) {
  MyMazes mazes(profile);
  let_go_if_changed(profile);
  if (home_.is_one_of_mine) {
    home_.name = mazes.rename(home_.name, wish);
  } else {
    home_ = {mazes.add(wish, draft.to_file()), true, draft.to_file()};
  }
}

void DraftKeeper::discard(Profile& profile) {
  if (home_.is_one_of_mine && MyMazes(profile).has_changed(home_.name, home_.last_seen))
    throw InputError(
        msg("{maze} was changed elsewhere, so it is not deleted; open it again to see how it is now", home_.name));
  if (home_.is_one_of_mine) MyMazes(profile).remove(home_.name);
  is_hasty_ = false;
  failure_ = {};
}

}  // namespace mazechase::view
