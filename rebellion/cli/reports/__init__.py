"""The results of `check` and `replay`, in the formats that CI servers and code hosts read."""
