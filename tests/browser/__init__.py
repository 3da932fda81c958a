"""Tests in a browser. They are a package so that they can share one."""
