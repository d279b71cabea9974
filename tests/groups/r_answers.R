# Run by r_answers.py. Every answer is one that doesn't depend on the pose of the mean.
suppressMessages({library(shapes); library(vegan)})
d <- read.csv("table.csv", stringsAsFactors = TRUE)
n <- nrow(d)
raw <- aperm(array(t(read.table("shapes.txt")), c(3, 6, n)), c(2, 1, 3))
size <- centroid.size(raw)
d$centroid_size <- log(size) / log(1.1)

rigid <- function(x) t(matrix(aperm(
  procGPA(x, scale = FALSE, tol1 = 1e-12, distances = FALSE, pcaoutput = FALSE)$rotated, c(2, 1, 3)), 18))
form <- rigid(raw)
shape <- rigid(sweep(raw, 3, size, "/"))
by_point <- function(values) colSums(matrix(values, 3))

# Residual randomisation, as procD.lm does it: refit to the reduced model's fit plus its dealt residuals.
test <- function(y, reduced, with, full, orders, mm) {
  fit <- function(terms, y) lm(as.formula(paste("y ~", terms)), d)
  sums <- function(y) {
    fits <- lapply(c(reduced, with, full), fit, y = y)
    rss <- lapply(fits, function(f) by_point(colSums(resid(f)^2)))
    ss <- rss[[1]] - rss[[2]]
    ratio <- fits[[3]]$df.residual / (fits[[1]]$df.residual - fits[[2]]$df.residual)
    list(ss = sum(ss), f = sum(ss) / sum(rss[[3]]) * ratio, point_f = ss / rss[[3]] * ratio,
         residual_df = fits[[3]]$df.residual)
  }
  null <- fit(reduced, y)
  own <- sums(y)
  dealt <- c(list(own), apply(orders, 1, function(o) sums(fitted(null) + resid(null)[o, ])))
  largest <- sapply(dealt, function(s) max(s$point_f))
  slopes <- coef(fit(with, y))
  slopes <- slopes[setdiff(rownames(slopes), rownames(coef(null))), , drop = FALSE]
  c(own, list(
    p = mean(sapply(dealt, `[[`, "f") >= own$f),
    point_p = sapply(own$point_f, function(f) mean(largest >= f)),
    lengths = unname(t(apply(slopes, 1, function(b) sqrt(by_point(b^2))))) * mm))
}

free <- as.matrix(read.table("free.txt"))
within <- as.matrix(read.table("within.txt"))
full <- "sex + site + age + centroid_size"
margins <- adonis2(dist(shape) ~ sex + site + age + centroid_size, d, by = "margin", permutations = 9)
cat(jsonlite::toJSON(digits = I(8), auto_unbox = TRUE, list(
  versions = paste(R.version.string, "shapes", packageVersion("shapes"), "vegan", packageVersion("vegan")),
  sizes = size,
  shape_distances = as.matrix(dist(shape))[1, ],
  form_distances = as.matrix(dist(form))[1, ],
  adonis_ss = margins$SumOfSqs[1:4], adonis_r_squared = margins$R2[1:4], adonis_f = margins$F[1:4],
  sex = test(shape, "site + age + centroid_size", full, full, free, mean(size)),
  site = test(shape, "sex + age + centroid_size", full, full, free, mean(size)),
  age = test(shape, "sex + site + centroid_size", full, full, free, mean(size)),
  centroid_size = test(shape, "sex + site + age", full, full, free, mean(size)),
  form_sex = test(form, "age", "sex + age", "sex * age", free, 1),
  form_product = test(form, "sex + age", "sex * age", "sex * age", free, 1),
  visit = test(shape, "factor(subject)", "factor(subject) + visit", "factor(subject) + visit", within, mean(size))
)))
