"""The least that Streamlit can show, to measure a launch against."""

import streamlit as st

st.write("Ready")
