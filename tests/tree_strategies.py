from hypothesis import strategies as st

from searchlab import MAX, MIN

players = st.sampled_from([MAX, MIN])
trees = st.recursive(
    st.integers(-3, 3), lambda below: st.lists(below, min_size=1, max_size=3), max_leaves=25
)
