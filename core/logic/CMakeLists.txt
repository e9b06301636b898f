target_sources(ninegrid_core PRIVATE
    advance.cpp area_sums.cpp basic_rating.cpp candidates.cpp deduction.cpp fill_singles.cpp fill_sums.cpp grade.cpp
    hint.cpp par.cpp path.cpp premises.cpp proof.cpp sums.cpp techniques.cpp
    finders/almost_locked_sets.cpp finders/cages.cpp finders/chains.cpp finders/colouring.cpp finders/fish.cpp
    finders/forcing_chains.cpp finders/grouped_chains.cpp finders/leftovers.cpp finders/locked_candidates.cpp
    finders/remote_pairs.cpp finders/singles.cpp finders/subsets.cpp finders/sue_de_coq.cpp finders/turbots.cpp
    finders/uniqueness.cpp finders/wings.cpp)
